package console

func (s *server) sellers(v *visit) (any, error) {
	return s.Partners.Members(v.ctx, v.partnerID, v.paging())
}
