package console

import (
	"dari/db"
	"dari/internal/admin"
	"dari/internal/admin/approval"
	"dari/internal/partner"
	"dari/internal/view"
)

func controlPages() []page {
	type s = server
	return []page{
		{"/approvals", operators, "Approvals", "approvals", (*s).approvals, nil},
		{"/approvals/{code}", operators, "Approval", "approval", (*s).approval, []form{
			{"/approve", admins, (*s).approve, "It was approved, and carried out."},
			{"/reject", admins, (*s).reject, "It was rejected."},
		}},
		{"/halt", operators, "Halt", "halt", nil, []form{
			{"/begin", deciders, (*s).halt, "New legs and withdrawals are stopped."},
			{"/resume", admins, (*s).resume, "Trading and withdrawals have resumed."},
		}},
	}
}

// Halt is what every page says of the halt. A partner's staff are not told why.
func (v *visit) Halt() (view.Halt, error) {
	if v.User == nil || v.User.Invited || !v.server.Settings.Get().Halted {
		return view.Halt{}, nil
	}
	if v.User.PartnerCode != "" {
		return view.Halt{Halted: true}, nil
	}
	return v.server.Operators.Halted(v.ctx, v.who)
}

// Unprotected reports whether the user has no other admin to ask. The page is worth showing even if that cannot be read.
func (v *visit) Unprotected() bool {
	if v.User == nil || v.User.Invited || v.User.PartnerCode != "" || v.User.Role == db.StaffRoleREADONLY {
		return false
	}
	protected, err := v.server.Approvals.Protected(v.ctx, v.who)
	return err == nil && !protected
}

func (s *server) halt(v *visit) error {
	return only(s.Operators.Halt(v.ctx, v.who, admin.HaltRequest{Reason: v.text("reason")}))
}

func (s *server) resume(v *visit) error { return only(s.Operators.Resume(v.ctx, v.who)) }

func (s *server) freeze(v *visit) error {
	return only(s.Partners.Freeze(v.ctx, v.who, v.code(), partner.FreezeRequest{Reason: v.text("freezeReason")}))
}

// ask stores a form's command until another admin approves it.
func (s *server) ask(v *visit, needed *approval.Needed) error {
	asked, err := s.Approvals.Ask(v.ctx, needed)
	v.Done, v.next, v.Secret = v.T("Nothing has changed yet. This waits for another admin's approval."), "", nil
	if asked.Secret != "" {
		v.Secret = &reveal{v.T("The key or password, which works once it is approved"), asked.Secret}
	}
	return err
}

// A shownApproval has its details in the user's language, with names and links for the codes in them.
type shownApproval struct {
	view.Approval
	Asker string
	Facts []fact
	// Own and Issued say whether the user asked for it, and whether they are its issuer with another admin to ask.
	Own, Issued bool
}

type fact struct {
	Label string
	Parts []logPart
}

func (s *server) approvals(v *visit) (any, error) {
	list, err := s.Approvals.List(v.ctx, v.who, new(v.Query("show") != "ended"), v.paging())
	if err != nil {
		return nil, err
	}
	shown, err := s.showApprovals(v, list.Items...)
	return view.List[shownApproval]{Items: shown, NextCursor: list.NextCursor}, err
}

func (s *server) approval(v *visit) (any, error) {
	a, err := s.Approvals.Get(v.ctx, v.who, v.code())
	if err != nil {
		return nil, err
	}
	shown, err := s.showApprovals(v, a)
	return shown[0], err
}

func (s *server) showApprovals(v *visit, approvals ...view.Approval) ([]shownApproval, error) {
	var values, askers []string
	for _, a := range approvals {
		askers = append(askers, a.AskedBy)
		for _, detail := range a.Details {
			values = append(values, detail.Value)
		}
	}
	w, err := s.newLogWriter(v, values, askers)
	shown, protected := make([]shownApproval, len(approvals)), !v.Unprotected()
	for i, a := range approvals {
		shown[i] = shownApproval{Approval: a, Asker: w.actor(a.AskedBy), Own: a.AskedBy == v.who.String(), Issued: protected && a.Issuer == v.who.Name}
		for _, detail := range a.Details {
			if detail.Value != "" {
				shown[i].Facts = append(shown[i].Facts, fact{v.T(detail.Name), w.parts(detail.Value)})
			}
		}
	}
	return shown, err
}

func (s *server) approve(v *visit) error { return only(s.Approvals.Approve(v.ctx, v.who, v.code())) }

func (s *server) reject(v *visit) error {
	return only(s.Approvals.Reject(v.ctx, v.who, v.code(), approval.Rejection{Reason: v.text("reason")}))
}
