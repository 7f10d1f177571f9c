// What a seller can do when a payment turns out to be a victim's.

import { Refusal, get, post } from "../shared/api.js";
import { t, won } from "../shared/text.js";
import { ask, button, field, h, reasonBox, row, sheet, toast } from "../shared/ui.js";

/** The record is a page of its own. A link opens it, since a browser blocks a window that opens after a request. @param {Dari.Payment} payment */
async function showRecord(payment) {
  /** @type {{url: string}} */
  const { url } = await get(`/legs/${payment.legCode}/record`);
  /** @type {HTMLDialogElement} */
  const dialog = sheet(t("seller.record"), h("p", "lead", t("seller.record.lead")), h("div", "stack",
    h("a", { class: "primary", href: url, target: "_blank", rel: "noopener" }, t("seller.record.open")),
    button("plain", t("page.close"), () => dialog.close())));
}

/** @param {Dari.Payment} payment @param {() => unknown} reread */
function askReport(payment, reread) {
  const reason = reasonBox();
  const body = [
    h("dl", "panel", row(t("seller.payer"), payment.payerName), row(t("seller.amount"), won(payment.amountKrw))),
    h("p", "lead", t("seller.fraud.lead")), field(t("case.reason"), reason),
  ];
  ask({ title: t("seller.fraud.title"), body, yes: t("seller.fraud.yes"), danger: true }, async () => {
    if (!reason.value.trim()) throw new Refusal({ code: "VALIDATION_FAILED", field: "text" });
    for (const leg of payment.reportable ?? []) await post(`/legs/${leg}/fraud-reports`, { reason: reason.value });
    toast(t("seller.fraud.done"));
    await reread();
  });
}

/** @param {Dari.Payment} payment @param {() => unknown} reread */
export const fraudButtons = (payment, reread) => h("div", "buttons",
  button("plain small", t("seller.record"), () => showRecord(payment), payment.legCode),
  !!payment.reportable && button("plain small", t("seller.fraud"), () => askReport(payment, reread), payment.legCode));
