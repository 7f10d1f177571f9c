package console

import (
	"dari/internal/admin/approval"
)

// ask stores a form's command until another admin approves it.
func (s *server) ask(v *visit, needed *approval.Needed) error {
	asked, err := s.Approvals.Ask(v.ctx, needed)
	v.Done, v.next, v.Secret = v.T("Nothing has changed yet. This waits for another admin's approval."), "", nil
	if asked.Secret != "" {
		v.Secret = &reveal{v.T("The key or password, which works once it is approved"), asked.Secret}
	}
	return err
}
