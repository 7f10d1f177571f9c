// The screens of an open order, other than the card. None of them shows an account.

import { caseSummary } from "../shared/case.js";
import { clock } from "../shared/clock.js";
import { some, t, usdt, won } from "../shared/text.js";
import { button, emblem, h, row, show, spinner } from "../shared/ui.js";
import { askCancel, askClaim, askDispute, askReport, current, reported } from "./questions.js";
import { strikeWarning } from "./strikes.js";

/** @typedef {import("./order.js").Purchase} Purchase */

/** @param {Dari.Order} order @param {Dari.Card} card */
const nameOf = (order, card) => (order.cards.length > 1 ? t("widget.nth", { step: order.cards.indexOf(card) + 1 }) : t("widget.transfer"));

/** Where each card stands, and what the buyer can do about it. @param {Purchase} purchase */
export function cardList(purchase, cards = purchase.order.cards) {
  const { order } = purchase;
  return h("ol", "panel cards", ...cards.map((card) => {
    /** @param {string} style @param {string} label @param {(purchase: Purchase, card: Dari.Card) => unknown} open */
    const action = (style, label, open) => button(`${style} small`, label, () => open(purchase, card), card.code);
    const unreported = ["CREATED", "DISPUTED"].includes(card.status) && !reported(card);
    const { state } = card.outcome;
    const [tag, label] = ["OPEN", "UNPAID"].includes(state) ? [card.status, t(`widget.status.${card.status}`)] : [state, t(`widget.state.${state}`)];
    const elapsed = () => (current(purchase, card).transferElapsedSeconds ?? 0) + purchase.passed();
    const actions = [
      card.account && unreported && !order.cancelling && action("plain", t("widget.alreadyPaid"), askReport),
      card.claimable && action("plain", t("widget.alreadyPaid"), askClaim),
      (card.status === "BANK_PENDING" || (card.status === "CREATED" && order.cancelling)) && action("plain", t("widget.problem"), askDispute),
    ];
    return h("li", {},
      h("div", "spread",
        h("div", {}, h("small", {}, [nameOf(order, card), card.account?.holderName].filter(Boolean).join(" · ")), h("b", {}, won(card.amountKrw))),
        h("span", `tag ${tag}`, label)),
      card.status === "BANK_PENDING" && h("p", "timer", t("widget.sinceReport"), " ", clock(elapsed)),
      ...card.cases.map((kase) => caseSummary(kase, "BUYER", purchase.reread)),
      actions.some(Boolean) && h("div", "buttons", ...actions));
  }));
}

/** There is no way to cancel here, and leaving is none. @param {Purchase} purchase @param {"matching" | "account" | "cancelling"} why */
export function showWaiting(purchase, why) {
  const { order } = purchase;
  show(why, h("div", "body centred", spinner(),
    h("h1", {}, t(`widget.wait.${why}`)),
    h("p", "lead", t(`widget.waitLead.${why}`, { amount: won(order.amountKrw) })),
    why === "matching" && purchase.remaining() > 0 && h("p", "timer", t("widget.waitAtMost"), " ", clock(purchase.remaining)),
    why === "cancelling" && cardList(purchase)),
  why === "account" && order.cancellable && h("footer", {}, button("link", t("widget.cancel"), () => askCancel(purchase))));
}

/** This wait has no end in sight, so it can be cancelled. @param {Purchase} purchase */
export function showStopped(purchase) {
  const { order } = purchase;
  show("stopped", h("div", "body centred", emblem("warn"),
    h("h1", {}, t(`widget.stopped.${order.stoppedBy}`)), h("p", "lead", t("widget.stoppedLead", { amount: won(order.amountKrw) }))),
  order.cancellable && h("footer", {}, button("plain", t("widget.cancel"), () => askCancel(purchase))));
}

/** Never resumes by itself: the buyer may have another amount in mind. @param {Purchase} purchase */
export function showOffer(purchase) {
  const amount = won(purchase.order.amountKrw);
  show("open",
    h("div", "body centred", emblem("warn"), h("h1", {}, t("widget.open.title", { amount })), h("p", "lead", t("widget.open.lead")), purchase.besideOffer),
    h("footer", {}, button("primary", t("widget.open.continue", { amount }), purchase.resume)));
}

/** Comes before the first account, also of an order that the partner has started. @param {Purchase} purchase */
export function showMatched(purchase) {
  const { order } = purchase;
  const count = order.cards.length;
  show("matched",
    h("div", "body",
      h("h1", {}, count > 1 ? t("widget.matched.many", { count }) : t("widget.matched.one")),
      order.sellerChanged && h("p", "note info", t("widget.matched.sellerChanged")),
      h("dl", "panel",
        ...order.cards.map((card) => count > 1 && row(nameOf(order, card), won(card.amountKrw))),
        h("div", "row total", h("dt", {}, t("widget.matched.total")), h("dd", {}, won(order.amountKrw))),
        some(order.usdt) && row(t("widget.matched.usdt"), h("span", "read", usdt(order.usdt))),
        order.cards.some((card) => card.type === "PARTNER") && h("p", "hint", t("widget.matched.partnerPart"))),
      h("p", "note warn guard", h("b", {}, t("widget.matched.fraudTitle")), t("widget.matched.fraud")),
      strikeWarning("unstarted"),
      h("p", "hint", t("widget.matched.limit", { amount: won(order.amountKrw) }))),
    h("footer", {},
      h("p", "timer above", t(order.started ? "widget.timeLeft" : "widget.matched.timeLeft"), " ", clock(purchase.remaining, 30)),
      button("primary", t("widget.matched.start"), purchase.start),
      order.cancellable && button("link", t("widget.cancel"), () => askCancel(purchase))));
}

/** The server has yet to close the cards, and may first look at the bank. @param {Purchase} purchase */
export function showTimeUp(purchase) {
  const { started } = purchase.order;
  show("time-up", h("div", "body centred", emblem("warn"),
    h("h1", {}, t("widget.timeUp.title")), h("p", "lead", t(started ? "widget.timeUp.lead" : "widget.timeUp.unstarted")),
    started && cardList(purchase)));
}

/** @param {Purchase} purchase */
export function showConfirming(purchase) {
  const state = purchase.order.cards.some((card) => card.status === "DISPUTED") ? "disputed" : "confirming";
  show(state, h("div", "body centred", state === "disputed" ? emblem("warn") : spinner(),
    h("h1", {}, t(`widget.wait.${state}`)), h("p", "lead", t(`widget.waitLead.${state}`)), cardList(purchase)));
}
