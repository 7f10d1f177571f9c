// The payments that the seller waits for, and those that have ended.

import { caseSummary } from "../shared/case.js";
import { clock } from "../shared/clock.js";
import { accountName, price, some, t, usdt, when, won } from "../shared/text.js";
import { button, h, row } from "../shared/ui.js";
import { fraudButtons } from "./fraud.js";
import { askConfirm, askDispute } from "./questions.js";

/** @typedef {import("./main.js").Seller} Seller */

/** By the latest overview, which may have come since the payment was drawn. @param {Dari.Payment} payment @param {Seller} seller */
export const secondsLeft = ({ legCode }, seller) => (seller.overview.payments.find((each) => each.legCode === legCode)?.remainingSeconds ?? 0) - seller.passed();

/** Each part of a card has its own price. @param {Dari.Payment} payment */
const rates = (payment) => payment.rates.map(price).join(", ");

/** Says whether the payment will confirm itself. @param {Dari.Payment} payment */
function checking({ checkByHand, status }) {
  if (!checkByHand) return h("p", "hint", t("seller.check.AUTOMATIC"));
  if (checkByHand === "NOT_CONNECTED" && status === "CREATED") return false;
  return h("p", checkByHand === "NOT_CONNECTED" ? "hint" : "note warn", h("b", {}, t("seller.checkYourself")), " ", t(`seller.check.${checkByHand}`));
}

/** @param {Dari.Payment} payment @param {Seller} seller */
export function waitingPayment(payment, seller) {
  const { legCode, started } = payment;
  const status = started ? payment.status : "UNSTARTED";
  const timed = started && status !== "DISPUTED";
  const overdue = timed && secondsLeft(payment, seller) <= 0;
  return h("li", `panel stack payment ${status}`,
    h("div", "spread", h("span", `tag ${status}`, t(`seller.payment.${status}`)),
      timed && h("p", "timer", ...(overdue ? [t("seller.overdue")] : [t(`seller.timeLeft.${status}`), " ", clock(() => secondsLeft(payment, seller), 120)]))),
    h("div", {}, h("p", "figure", won(payment.amountKrw)), h("p", "lead", t("seller.payer"), " ", h("b", {}, payment.payerName))),
    h("dl", {}, row(t("seller.into"), accountName(payment.account)), row(t("seller.price"), rates(payment))),
    !!payment.notedKrw && h("p", "note warn", t("seller.noted", { amount: won(payment.notedKrw) })),
    started ? checking(payment) : h("p", "hint", t("seller.unstarted")),
    ...seller.overview.cases.filter((kase) => kase.legCode === legCode).map((kase) => caseSummary(kase, "SELLER", seller.reread)),
    started && h("div", "buttons",
      status !== "DISPUTED" && button("plain small", t("seller.problem"), () => askDispute(payment), legCode),
      button(status === "BANK_PENDING" ? "primary small" : "soft small", t("seller.confirm"), () => askConfirm(payment), legCode)));
}

/** @param {Dari.Payment} payment @param {Seller} seller */
export function pastPayment(payment, seller) {
  const { state, paidKrw, usdt: given, returnedUsdt, refundOwedKrw, refundedKrw } = payment.outcome;
  return h("li", "panel stack past",
    h("div", "spread",
      h("div", {}, h("b", "sum", won(payment.amountKrw)), h("small", {}, `${payment.payerName} · ${when(payment.closedAt ?? "")}`)),
      h("span", `tag ${state}`, t(`seller.past.${state}`))),
    state !== "UNPAID" && h("dl", {},
      row(t("seller.into"), accountName(payment.account)),
      paidKrw > 0 && paidKrw !== payment.amountKrw && row(t("seller.received"), won(paidKrw)),
      paidKrw > 0 && row(t("seller.price"), rates(payment)),
      paidKrw > 0 && row(t("seller.given"), usdt(given)),
      some(returnedUsdt) && row(t("seller.returned"), usdt(returnedUsdt)),
      refundOwedKrw > 0 && row(t("seller.refundOwed"), won(refundOwedKrw)),
      refundedKrw > 0 && row(t("seller.refunded"), won(refundedKrw))),
    state !== "UNPAID" && fraudButtons(payment, seller.reread));
}
