package demo

import (
	"io"
	"text/template"
)

// Samples are the partners that the demo starts with.
type Samples struct{}

var welcome = template.Must(template.New("").Parse(`Dari is running. Nothing here is real money.

  API reference   {{.URL}}/docs
  Sandbox         {{.SandboxURL}}

  export DARI={{.URL}}
  export SANDBOX={{.SandboxURL}}
  export OPERATOR_TOKEN={{.OperatorToken}}

Stop it with Ctrl-C.
`))

// Describe tells a person where to click, and the keys.
func (d *Demo) Describe(w io.Writer) error { return welcome.Execute(w, d) }
