// What the seller is asked before a step that cannot be taken back.

import { Refusal, post } from "../shared/api.js";
import { accountName, t, usdt, won } from "../shared/text.js";
import { ask, field, h, reasonBox, row, toast } from "../shared/ui.js";

/** @param {Dari.Payment} payment */
export function askConfirm(payment) {
  const seen = h("input", { type: "checkbox" });
  const body = [
    h("dl", "panel", row(t("seller.payer"), payment.payerName), row(t("seller.amount"), won(payment.amountKrw)),
      row(t("seller.into"), accountName(payment.account)), row(t("seller.gives"), usdt(payment.usdt))),
    !!payment.notedKrw && h("p", "note warn", h("b", {}, t("seller.confirm.noted", { noted: won(payment.notedKrw), amount: won(payment.amountKrw) }))),
    h("p", "note warn", t("seller.confirm.warning")),
    h("label", "check", seen, t("seller.confirm.seen")),
  ];
  ask({ title: t("seller.confirm.title"), body, yes: t("seller.confirm.yes") }, async () => {
    if (!seen.checked) throw new Refusal({ code: "UNCHECKED" });
    await post(`/legs/${payment.legCode}/confirm`);
    toast(t("seller.confirm.done", { amount: won(payment.amountKrw) }));
  });
}

/** @param {Dari.Payment} payment */
export function askDispute(payment) {
  const reason = reasonBox();
  const lead = t(payment.checkByHand === "NOT_CONNECTED" ? "seller.dispute.lead" : "seller.dispute.leadConnected");
  ask({ title: t("case.ask"), body: [h("p", "lead", lead), field(t("case.reason"), reason)], yes: t("case.open") },
    () => post(`/legs/${payment.legCode}/disputes`, { reason: reason.value }));
}

/** @param {Dari.WithdrawOrder} order */
export function askCancel(order) {
  const body = [h("p", "lead", t("seller.cancel.lead", { amount: won(order.availableKrw) }))];
  ask({ title: t("seller.cancel.title"), body, yes: t("seller.cancel.yes"), danger: true }, () => post(`/withdraw-orders/${order.code}/cancel`));
}

/** @param {Dari.WithdrawOrder} order @param {() => Promise<void>} done */
export function askMinRate(order, done) {
  const rate = h("input", { inputmode: "decimal", autocomplete: "off", value: order.minRate ?? "" });
  const body = [h("p", "lead", t("seller.minRate.lead")), field(t("seller.minRate.field"), rate)];
  ask({ title: t("seller.minRate.set"), body, yes: t("seller.minRate.yes") },
    () => post(`/withdraw-orders/${order.code}/min-rate`, { minRate: rate.value.trim() || null }).then(done));
}
