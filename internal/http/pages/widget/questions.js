// What the buyer is asked before a step that cannot be taken back.

import { refused } from "../shared/api.js";
import { openCase } from "../shared/case.js";
import { bankName, t, won } from "../shared/text.js";
import { ask, button, field, h, reasonBox, row, sheet } from "../shared/ui.js";
import { strikeWarning } from "./strikes.js";

/** @typedef {import("./order.js").Purchase} Purchase */

/** @param {Dari.Card} card */
export const reported = (card) => card.transferElapsedSeconds !== null;

/** Which transfer is meant, without the number to pay it by. @param {Dari.Card} card */
const recap = ({ account, amountKrw }) => h("dl", "panel",
  account && row(t("widget.card.to"), `${account.holderName} · ${bankName(account.bankCode)}`), row(t("widget.amount"), won(amountKrw)));

/** A card as it is now. @param {Purchase} purchase @param {Dari.Card} card */
export const current = (purchase, card) => purchase.order.cards.find((each) => each.code === card.code) ?? card;

/** @param {Purchase} purchase @param {Dari.Card} card */
async function openLatestCase(purchase, card) {
  const kase = current(purchase, card).cases.at(-1);
  if (kase) await openCase(kase, "BUYER", purchase.reread);
}

/** A card that closed while the buyer was at the bank can only be claimed. @param {Purchase} purchase @param {Dari.Card} card */
export function askReport(purchase, card) {
  const body = [recap(card), h("p", "lead", t("widget.report.lead"))];
  ask({ title: t("widget.report.title"), body, yes: t("widget.report.yes"), no: t("widget.report.no") }, async () => {
    try {
      await purchase.act(`/cards/${card.code}/transfer-done`);
    } catch (error) {
      if (refused(error, "STATE_CONFLICT")) await purchase.reread();
      if (!current(purchase, card).claimable) throw error;
      askClaim(purchase, card, t("widget.claim.late"));
    }
  });
}

/** @param {Purchase} purchase @param {Dari.Card} card */
export function askDispute(purchase, card) {
  const reason = reasonBox();
  const lead = h("p", "lead", t(reported(card) ? "widget.dispute.paid" : "widget.dispute.unpaid"));
  ask({ title: t("case.ask"), body: [lead, field(t("case.reason"), reason)], yes: t("case.open") }, async () => {
    await purchase.act(`/cards/${card.code}/disputes`, { reason: reason.value });
    await openLatestCase(purchase, card);
  });
}

/** @param {Purchase} purchase @param {Dari.Card} card @param {string} [why] */
export function askClaim(purchase, card, why) {
  const reason = reasonBox();
  const body = [why && h("p", "note warn", why), recap(card), h("p", "lead", t("widget.claim.lead")), field(t("widget.claim.reason"), reason)];
  ask({ title: t("widget.claim.title"), body, yes: t("widget.claim.yes") }, async () => {
    await purchase.act("/claims", { cardCode: card.code, reason: reason.value });
    await openLatestCase(purchase, card);
  });
}

/** @param {Purchase} purchase */
export function askCancel(purchase) {
  const warning = purchase.order.started && strikeWarning("started");
  const confirm = () => ask({
    title: t("widget.cancel.title"), body: [h("p", "lead", t("widget.cancel.lead")), warning], yes: t("widget.cancel.yes"), no: t("widget.cancel.no"), danger: true,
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
