// How an order ended. Every figure is the server's, from the order's outcome.

import { some, t, usdt, when, won } from "../shared/text.js";
import { button, emblem, h, row, show } from "../shared/ui.js";
import { cardList } from "./screens.js";

/** What has happened since the order closed comes before why it closed. @param {Dari.Order} order */
function headline({ outcome: { state, claimedKrw }, closeReason }) {
  const since = state === "COMPLETE" ? claimedKrw > 0 && "CLAIM_PAID" : state !== "UNPAID" && state;
  return since ? [t(`widget.outcome.${since}`), t(`widget.outcomeLead.${since}`)] : [t(`widget.closed.${closeReason}`), t(`widget.closedLead.${closeReason}`)];
}

/** @param {Dari.Outcome} outcome */
function figures(outcome) {
  /** @param {string} label @param {number} krw */
  const unlessZero = (label, krw) => krw > 0 && row(label, won(krw));
  const rows = [
    some(outcome.usdt) && row(t("widget.result.usdt"), h("span", "read", usdt(outcome.usdt))),
    some(outcome.returnedUsdt) && row(t("widget.result.returned"), usdt(outcome.returnedUsdt)),
    unlessZero(t("widget.result.settled"), outcome.paidKrw),
    unlessZero(t("widget.result.partnerPart"), outcome.partnerKrw),
    unlessZero(t("widget.result.review"), outcome.reviewKrw),
    unlessZero(t("widget.result.refundOwed"), outcome.refundOwedKrw),
    unlessZero(t("widget.result.refunded"), outcome.refundedKrw),
    outcome.paidKrw > 0 && unlessZero(t("widget.result.unsettled"), outcome.unpaidKrw),
  ];
  return rows.some(Boolean) && h("dl", "panel", ...rows);
}

/** @param {import("./order.js").Purchase} purchase */
export function showResult(purchase) {
  const { order, again, againLabel } = purchase;
  const { state, paidKrw, unpaidKrw, reviewKrw, refundOwedKrw } = order.outcome;
  const [title, lead] = headline(order);
  // Nobody is led to pay again while money of theirs is still to be found or returned.
  const rest = reviewKrw + refundOwedKrw > 0 ? 0 : unpaidKrw;
  const retry = !rest ? t("widget.result.more") : paidKrw ? t("widget.result.rest", { amount: won(rest) }) : t("widget.result.retry");
  show(`result ${order.code}`,
    h("div", "body centred", emblem(state === "COMPLETE" ? "good" : ["UNPAID", "REFUNDED"].includes(state) ? "quiet" : "warn"),
      h("h1", {}, title), h("p", "lead", lead), figures(order.outcome),
      order.releaseAfter && order.outcome.usdt !== order.outcome.returnedUsdt && h("p", "hint", t("widget.result.releaseAfter", { at: when(order.releaseAfter) })),
      order.started && (state !== "COMPLETE" || order.cards.some((card) => card.cases.length > 0)) && cardList(purchase),
      !again && rest > 0 && h("p", "hint", t("widget.result.elsewhere"))),
    again && h("footer", {}, button(rest || againLabel ? "primary" : "soft", againLabel ?? retry, () => again(rest || undefined))));
}
