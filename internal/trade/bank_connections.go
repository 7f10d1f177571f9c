package trade

import (
	"bytes"
	"context"

	"dari/db"
	"dari/internal/actor"
	"dari/internal/fault"
	"dari/internal/pg"
	"dari/internal/view"
)

// ForgetLoginJob has CODEF forget a connection that has ended.
type ForgetLoginJob struct {
	ConnectionID int64 `json:"connectionId"`
}

// Kind names the job to River.
func (ForgetLoginJob) Kind() string { return "bank_forget_login" }

// ConnectBank makes a seller AUTO, with a connection that CODEF has made for this account.
func (s *Service) ConnectBank(ctx context.Context, who actor.Actor, userID string, account db.BankAccount, sealed, sealedExtras []byte) error {
	return s.run(ctx, func(w *work) error {
		pg.RegisterKey(w.ctx, w.tx, userID)
		pg.Queue(w.tx, (*db.Queries).BankPollCreate, db.BankPollCreateParams{Fingerprint: account.Fingerprint, BankCode: account.BankCode})
		seller, err := w.lockSeller(who.PartnerID, userID)
		if err != nil {
			return err
		}
		if seller.Member.AccountID != account.ID {
			return fault.StateConflict.Because("the member's account changed while it was being connected")
		}
		if _, err := w.endConnections(seller.Member.ID, func(c db.BankConnection) bool {
			return bytes.Equal(c.Fingerprint, account.Fingerprint)
		}); err != nil {
			return err
		}
		pg.Queue(w.tx, (*db.Queries).BankConnectionCreate, db.BankConnectionCreateParams{
			MemberID: seller.Member.ID, AccountID: account.ID, Fingerprint: account.Fingerprint, ConnectionSealed: sealed, ExtrasSealed: sealedExtras,
		})
		if err := w.setConfirmMode(seller.Member.ID, db.ConfirmModeAUTO, nil, view.MemberBankConnected); err != nil {
			return err
		}
		who.Record(w.tx, "member.connect_bank", userID, "")
		return w.rewatch(who.PartnerID, account.Fingerprint)
	})
}

// DisconnectBank makes a seller MANUAL, and stops the checks of all their legs.
func (s *Service) DisconnectBank(ctx context.Context, who actor.Actor, userID string) error {
	var f form
	if userID = f.id("partnerUserId", userID); f.Err() != nil {
		return f.Err()
	}
	return s.run(ctx, func(w *work) error {
		seller, err := w.lockSeller(who.PartnerID, userID)
		if err != nil {
			return err
		}
		accounts, err := w.endConnections(seller.Member.ID, func(db.BankConnection) bool { return true })
		if err != nil || len(accounts) == 0 {
			return err
		}
		if err := w.setConfirmMode(seller.Member.ID, db.ConfirmModeMANUAL, nil, view.MemberBankDisconnected); err != nil {
			return err
		}
		who.Record(w.tx, "member.disconnect_bank", userID, "")
		return w.rewatch(who.PartnerID, accounts...)
	})
}

// DropLogin ends a connection that the bank or CODEF has refused for good: trying it again could lock its holder out.
func (s *Service) DropLogin(ctx context.Context, refused db.BankConnection, problem db.BankProblem) error {
	return s.run(ctx, func(w *work) error {
		members, err := w.tx.SellerLockByIDs(w.ctx, []int64{refused.MemberID})
		if err != nil {
			return err
		}
		accounts, err := w.endConnections(refused.MemberID, func(c db.BankConnection) bool { return c.ID == refused.ID })
		if err != nil || len(accounts) == 0 {
			return err // the seller has connected anew meanwhile
		}
		if members[0].AccountID == refused.AccountID {
			if err := w.setConfirmMode(refused.MemberID, db.ConfirmModeMANUAL, &problem, view.MemberBankLoginFailed); err != nil {
				return err
			}
		}
		return w.rewatch(members[0].PartnerID, accounts...)
	})
}

// endConnections ends some of a locked member's connections, and returns their accounts' fingerprints.
func (w *work) endConnections(memberID int64, ends func(db.BankConnection) bool) (accounts [][]byte, err error) {
	connections, err := w.tx.BankConnectionListByMember(w.ctx, memberID)
	for _, c := range connections {
		if ends(c) {
			pg.Queue(w.tx, (*db.Queries).BankConnectionEnd, c.ID)
			w.tx.Enqueue(ForgetLoginJob{ConnectionID: c.ID}, nil)
			accounts = append(accounts, c.Fingerprint)
		}
	}
	return accounts, err
}

func (w *work) setConfirmMode(memberID int64, mode db.ConfirmMode, problem *db.BankProblem, why view.EventType) error {
	m, err := w.tx.SellerSetConfirmMode(w.ctx, db.SellerSetConfirmModeParams{ID: memberID, ConfirmMode: mode, BankProblem: problem})
	w.queueMemberEvent(why, m)
	return err
}
