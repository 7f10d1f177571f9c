package pg

import "time"

func (p *Pool) SetTimeout(timeout time.Duration) { p.timeout = timeout }
