package api

func (s *server) advertiserRoutes() {
	handle(s, route{
		who: forOperator, at: "PUT /partners/{code}/advertiser", id: "putAdvertiser", summary: "Set a partner's Telegram advertiser",
		doc: "Switching it off, or changing its chat or its identity, withdraws the link that is posted.",
	}, onCodeAndBody(s.Advertisers.Put))
	handle(s, route{who: forOperator, at: "GET /partners/{code}/advertiser", id: "getAdvertiser", summary: "Get a partner's advertiser"},
		onCode(s.Advertisers.Get))
	handle(s, route{who: forOperator, at: "GET /advertisers", id: "listAdvertisers", summary: "List advertisers"},
		onPage(s.Advertisers.List))
}
