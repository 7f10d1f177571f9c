package notify

import (
	"context"

	"dari/internal/actor"
	"dari/internal/view"
)

// Change has edit alter a partner's advertiser as it is now stored, so that what it leaves alone stays.
func (s *Advertisers) Change(ctx context.Context, who actor.Actor, partnerCode string, edit func(*AdvertiserTerms) error) (view.Advertiser, error) {
	now, err := s.Get(ctx, who, partnerCode)
	terms := AdvertiserTerms{Enabled: now.Enabled, ChatID: view.ChatID(now.ChatID), WaitSeconds: &now.WaitSeconds, PartnerUserID: now.PartnerUserID}
	if err == nil {
		err = edit(&terms)
	}
	if err != nil {
		return now, err
	}
	return s.Put(ctx, who, partnerCode, terms)
}
