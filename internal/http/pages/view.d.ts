// The replies that the pages read, as package view defines them.
declare namespace Dari {
  type CardStatus = "CREATED" | "BANK_PENDING" | "DISPUTED" | "SETTLED" | "CANCELLED" | "FAILED";

  interface Boot {
    words: Record<string, string>;
    banks: Record<string, { name: string; connectable: boolean }>;
    partner: string;
    origins: string[] | null;
    refusal: string;
    data: unknown;
  }
  interface Problem {
    code: string; field?: string; minKrw?: number; maxKrw?: number; remainingKrw?: number; activeOrder?: ActiveOrder;
  }
  interface ActiveOrder { code: string; amountKrw: number }
  interface Account { bankCode: string; accountNumber: string; holderName: string }
  interface AccountHint { bankCode: string; lastDigits: string }
  interface Session {
    partnerCode: string; partnerName: string; partnerUserId: string; canBuy: boolean; payerName: string; minKrw: number; maxKrw: number;
    openOrder?: ActiveOrder; halted?: boolean; strikes: { count: number; limit: number; coolDownSeconds: number };
  }
  interface SellerRecord { trades: number; medianConfirmSeconds?: number; disputesLost: number }
  interface Estimate { amountKrw: number; amountKorean: string; usdt?: string }
  interface Link {
    code: string; status: string; title: string; partnerName: string; sellerName?: string; amountKrw: number | null;
    minKrw: number; maxKrw: number; signInRequired: boolean; signInUrl?: string; remainingSeconds: number;
    orderCode?: string; halted?: boolean;
  }
  interface Outcome {
    state: "OPEN" | "COMPLETE" | "PARTIAL" | "UNDER_REVIEW" | "RETURNED" | "REFUND_OWED" | "REFUNDED" | "UNPAID";
    paidKrw: number; usdt: string; returnedUsdt: string; claimedKrw: number; partnerKrw: number; reviewKrw: number; unpaidKrw: number;
    refundOwedKrw: number; refundedKrw: number;
  }
  interface Card {
    code: string; type: string; status: CardStatus; amountKrw: number; amountKorean: string; account?: Account;
    transferElapsedSeconds: number | null; outcome: Outcome; claimable: boolean; cases: Case[]; sellerRecord?: SellerRecord;
  }
  interface Order {
    code: string; version: number; status: string; closeReason: string | null; amountKrw: number; payerName: string; usdt: string;
    settledKrw: number; creditedUsdt: string; partnerLegKrw: number; started: boolean; cancellable: boolean;
    cancelling: boolean; sellerChanged: boolean; remainingSeconds: number; placedByPartner: boolean; extendSeconds: number; outcome: Outcome; cards: Card[];
    releaseAfter?: string; stoppedBy?: string;
  }
  interface OrderSummary { code: string; amountKrw: number; createdAt: string; outcome: Outcome; unread: number; unseen: boolean }
  interface Case {
    code: string; kind: "DISPUTE" | "CLAIM" | "FRAUD_REPORT"; legCode: string; amountKrw: number; source: string; resolution?: string;
    refundKrw?: number; refundAccountGiven?: boolean; refundSentKrw?: number; refundSentAt?: string; refundPaidAt?: string;
    payerName: string; unread?: number; createdAt: string;
  }
  interface CaseDetail extends Case {
    acceptsEntries: boolean; refundAccount?: Account;
    timeline: { side: string; text?: string; note?: CaseNote; evidence?: { id: string; name: string }; createdAt: string }[];
  }
  interface CaseNote { code: string; deposit: { at: string; amountKrw: number; sender: string; nameSource?: string } }
  interface Member {
    name: string; bankCode: string; accountNumber: string; tradingStatus: string; confirmMode: string;
    bankConnecting?: boolean; bankProblem?: string; telegramChatId: string; noticesRefusedAt?: string; accountChangedAt?: string; record?: SellerRecord;
  }
  interface Payment {
    legCode: string; status: CardStatus; amountKrw: number; usdt: string; payerName: string; notedKrw?: number;
    remainingSeconds: number; started: boolean; account: AccountHint; rates: string[]; checkByHand?: string; outcome: Outcome;
    closedAt?: string; reportable?: string[];
  }
  interface WithdrawOrder {
    code: string; status: string; amountKrw: number; availableKrw: number; lockedKrw: number; settledKrw: number;
    settledUsdt: string; debitedUsdt: string; minRate?: string | null; rate: string; awaitingPrice: boolean; cancelledAt: string | null; createdAt: string;
  }
  interface Overview {
    partnerCode: string; partnerName: string; member: Member; pauseInSeconds: number; payments: Payment[]; orders: WithdrawOrder[];
    cases: Case[]; standing: string; pauseReason?: string; rate?: string; sellUrl?: string; account: AccountHint;
  }
}
