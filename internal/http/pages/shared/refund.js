// A case's refund, with the next step that its reader can take.

import { casePath, get, post } from "./api.js";
import { bankName, boot, t, won } from "./text.js";
import { ask, button, field, h, row } from "./ui.js";

/** @param {Dari.Case} kase @param {string} step @param {object} [body] */
const take = (kase, step, body = { seenKrw: kase.refundKrw }) => post(`/refunds/${kase.code}/${step}`, body);

/** Only a case's own reply has the account. @param {Dari.Case} kase @returns {Promise<Dari.CaseDetail>} */
const detailOf = (kase) => get(casePath(kase));

/** A refund may have grown since the payee sent it. @param {Dari.Case} kase */
const unsent = (kase) => (kase.refundKrw ?? 0) - (kase.refundSentKrw ?? 0);

/** @param {Dari.Case} kase */
const partSent = (kase) => !!kase.refundSentKrw &&
  h("p", {}, h("b", {}, t("case.refund.partSent", { sent: won(kase.refundSentKrw), rest: won(unsent(kase)) })));

/** @param {Dari.Case} kase @param {() => unknown} reread */
async function giveAccount(kase, reread) {
  const { refundAccount: given } = await detailOf(kase);
  const bank = h("select", {}, h("option", { value: "" }, t("case.refund.chooseBank")),
    ...Object.keys(boot.banks).sort().map((code) => h("option", { value: code }, bankName(code))));
  const number = h("input", { inputmode: "numeric", autocomplete: "off", value: given?.accountNumber ?? "" });
  bank.value = given?.bankCode ?? "";
  const body = [h("p", {}, t("case.refund.ownAccount", { name: kase.payerName })), field(t("case.refund.bank"), bank), field(t("case.refund.number"), number)];
  ask({ title: t("case.refund.give"), body, yes: t("case.refund.save") }, async () => {
    await take(kase, "account", { bankCode: bank.value, accountNumber: number.value });
    await reread();
  });
}

/** @param {Dari.Case} kase @param {() => unknown} reread */
function sayArrived(kase, reread) {
  const body = [h("p", {}, t("case.refund.arrivedLead", { amount: won(kase.refundKrw ?? 0) }))];
  ask({ title: t("case.refund.arrivedTitle"), body, yes: t("case.refund.arrivedYes") }, async () => {
    await take(kase, "paid");
    await reread();
  });
}

/** @param {Dari.Case} listed @param {() => unknown} reread */
async function saySent(listed, reread) {
  const kase = await detailOf(listed);
  const account = kase.refundAccount;
  if (!account) return reread();
  const body = [
    h("dl", {}, row(t("case.refund.amount"), won(unsent(kase))), row(t("case.refund.bank"), bankName(account.bankCode)),
      row(t("case.refund.number"), account.accountNumber), row(t("case.refund.holder"), account.holderName)),
    partSent(kase),
    h("p", "note warn", t("case.refund.checkName", { name: account.holderName })),
  ];
  return ask({ title: t("case.refund.send"), body, yes: t("case.refund.sentYes") }, async () => {
    await take(kase, "sent");
    await reread();
  });
}

/** @param {Dari.Case} kase @param {"BUYER" | "SELLER"} side @param {() => unknown} reread brings the screen up to date */
export function refund(kase, side, reread) {
  if (!kase.refundKrw) return null;
  const amount = won(kase.refundKrw);
  if (kase.refundPaidAt) return h("p", "hint", t("case.refunded", { amount }));
  const stage = kase.refundSentAt ? "sent" : kase.refundAccountGiven ? "due" : "noAccount";
  /** @param {string} label @param {typeof sayArrived} step */
  const offer = (label, step) => button("soft small", label, () => step(kase, reread), kase.code);
  const steps = side === "SELLER"
    ? [stage === "due" && offer(t("case.refund.send"), saySent)]
    : [stage !== "sent" && offer(t(stage === "due" ? "case.refund.change" : "case.refund.give"), giveAccount),
      stage !== "noAccount" && offer(t("case.refund.arrived"), sayArrived)];
  return h("div", "note warn stack",
    h("p", {}, t(`case.refundOwed.${side}`, { amount }), " ", t(`case.refund.${stage}.${side}`, { name: kase.payerName })),
    stage !== "sent" && partSent(kase),
    steps.some(Boolean) && h("div", "spread", ...steps));
}
