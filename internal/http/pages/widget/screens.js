// Every screen of an order but the card. None of them shows an account.

import { clock } from "../shared/clock.js";
import { t, usdt, won } from "../shared/text.js";
import { button, emblem, h, row, show } from "../shared/ui.js";
import { askCancel, askClaim, askDispute, askReport, reported, showCase } from "./questions.js";

/** @typedef {import("./order.js").Purchase} Purchase */

const spinner = () => h("div", { class: "spinner", "aria-hidden": "true" });

/** @param {string} figure */
const some = (figure) => /[1-9]/.test(figure);

/** @param {Dari.Order} order @param {Dari.Card} card */
const nameOf = (order, card) => (order.cards.length > 1 ? t("widget.nth", { step: order.cards.indexOf(card) + 1 }) : t("widget.transfer"));

/** Where each card stands, and what the buyer can do about it. @param {Purchase} purchase */
export function cardList(purchase, cards = purchase.order.cards) {
  const { order } = purchase;
  return h("ol", "panel cards", ...cards.map((card) => {
    /** @param {string} style @param {string} label @param {(purchase: Purchase, card: Dari.Card) => unknown} open */
    const action = (style, label, open) => button(`${style} small`, label, () => open(purchase, card), card.code);
    const unreported = ["CREATED", "DISPUTED"].includes(card.status) && !reported(card);
    const lost = ["CANCELLED", "FAILED"].includes(card.status);
    const elapsed = () => (purchase.order.cards.find((each) => each.code === card.code)?.transferElapsedSeconds ?? 0) + purchase.passed();
    const actions = [
      (card.claimCode || card.disputeCode) && action("soft", t("case.view"), () => showCase(purchase, card.code)),
      card.account && unreported && !order.cancelling && action("plain", t("widget.alreadyPaid"), askReport),
      card.account && lost && !card.claimCode && action("plain", t("widget.alreadyPaid"), askClaim),
      (card.status === "BANK_PENDING" || (card.status === "CREATED" && order.cancelling)) && action("plain", t("widget.problem"), askDispute),
    ];
    return h("li", {},
      h("div", "spread",
        h("div", {}, h("small", {}, [nameOf(order, card), card.account?.holderName].filter(Boolean).join(" · ")), h("b", {}, won(card.amountKrw))),
        h("span", `tag ${card.status}`, t(`widget.status.${card.status}`))),
      card.status === "BANK_PENDING" && h("p", "timer", t("widget.sinceReport"), " ", clock(elapsed)),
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

/** @param {Purchase} purchase */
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
      h("p", "note warn", h("b", {}, t("widget.matched.limitTitle")), h("br"), t("widget.matched.limit", { amount: won(order.amountKrw) }))),
    h("footer", {},
      h("p", "timer above", t("widget.matched.timeLeft"), " ", clock(purchase.remaining, 30)),
      button("primary", t("widget.matched.start"), () => purchase.act("/start")),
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

/** @param {Purchase} purchase */
export function showResult(purchase) {
  const { order, again } = purchase;
  const short = order.amountKrw - order.settledKrw;
  const retry = short === 0 ? t("widget.result.more") : order.settledKrw ? t("widget.result.rest", { amount: won(short) }) : t("widget.result.retry");
  show("result",
    h("div", "body centred", emblem(short === 0 ? "good" : order.settledKrw ? "warn" : "quiet"),
      h("h1", {}, t(`widget.closed.${order.closeReason}`)), h("p", "lead", t(`widget.closedLead.${order.closeReason}`)),
      order.settledKrw > 0 && h("dl", "panel",
        some(order.creditedUsdt) && row(t("widget.result.usdt"), h("span", "read", usdt(order.creditedUsdt))),
        row(t("widget.result.settled"), won(order.settledKrw)),
        order.partnerLegKrw > 0 && row(t("widget.result.partnerPart"), won(order.partnerLegKrw)),
        short > 0 && row(t("widget.result.unsettled"), won(short))),
      order.started && (short > 0 || order.cards.some((card) => card.disputeCode)) && cardList(purchase),
      !again && short > 0 && h("p", "hint", t("widget.result.elsewhere"))),
    again && h("footer", {}, button(short ? "primary" : "soft", retry, () => again(short || undefined))));
}
