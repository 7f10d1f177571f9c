// What the buyer is asked before a step that cannot be taken back.

import { openCase } from "../shared/case.js";
import { bankName, t, won } from "../shared/text.js";
import { ask, button, field, h, reasonBox, row, sheet } from "../shared/ui.js";

/** @typedef {import("./order.js").Purchase} Purchase */

/** @param {Dari.Card} card */
export const reported = (card) => card.transferElapsedSeconds !== null;

/** Which transfer is meant, without the number to pay it by. @param {Dari.Card} card */
const recap = ({ account, amountKrw }) => h("dl", "panel",
  account && row(t("widget.card.to"), `${account.holderName} · ${bankName(account.bankCode)}`), row(t("widget.amount"), won(amountKrw)));

/** Opens the card's latest case. @param {Purchase} purchase @param {string} cardCode */
export async function showCase(purchase, cardCode) {
  const card = purchase.order.cards.find((each) => each.code === cardCode);
  if (card?.claimCode) await openCase("CLAIM", card.claimCode, "BUYER", true);
  else if (card?.disputeCode) await openCase("DISPUTE", card.disputeCode, "BUYER", reported(card));
}

/** @param {Purchase} purchase @param {Dari.Card} card */
export function askReport(purchase, card) {
  ask({ title: t("widget.report.title"), body: [recap(card), h("p", "lead", t("widget.report.lead"))], yes: t("widget.report.yes"), no: t("widget.report.no") },
    () => purchase.act(`/cards/${card.code}/transfer-done`));
}

/** @param {Purchase} purchase @param {Dari.Card} card */
export function askDispute(purchase, card) {
  const reason = reasonBox();
  const lead = h("p", "lead", t(reported(card) ? "widget.dispute.paid" : "widget.dispute.unpaid"));
  ask({ title: t("case.ask"), body: [lead, field(t("case.reason"), reason)], yes: t("case.open") }, async () => {
    await purchase.act(`/cards/${card.code}/disputes`, { reason: reason.value });
    await showCase(purchase, card.code);
  });
}

/** @param {Purchase} purchase @param {Dari.Card} card */
export function askClaim(purchase, card) {
  const reason = reasonBox();
  const body = [recap(card), h("p", "lead", t("widget.claim.lead")), field(t("widget.claim.reason"), reason)];
  ask({ title: t("widget.claim.title"), body, yes: t("widget.claim.yes") }, async () => {
    await purchase.act("/claims", { cardCode: card.code, reason: reason.value });
    await showCase(purchase, card.code);
  });
}

/** @param {Purchase} purchase */
export function askCancel(purchase) {
  const confirm = () => ask({
    title: t("widget.cancel.title"), body: [h("p", "lead", t("widget.cancel.lead"))], yes: t("widget.cancel.yes"), no: t("widget.cancel.no"), danger: true,
  }, () => purchase.act("/cancel"));
  if (!purchase.order.started) return confirm();

  const card = purchase.order.cards.find((each) => each.status === "CREATED" && each.account);
  /** @param {string} style @param {string} label @param {() => void} next */
  const answer = (style, label, next) => button(style, label, () => {
    dialog.close();
    next();
  });
  /** @type {HTMLDialogElement} */
  const dialog = sheet(t("widget.sentAny.title"), h("p", "lead", t("widget.sentAny.lead")), h("div", "stack",
    card && answer("primary", t("widget.sentAny.yes"), () => askReport(purchase, card)),
    answer("plain", t("widget.sentAny.no"), confirm),
    answer("link", t("page.close"), () => {})));
}
