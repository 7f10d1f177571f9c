// The one transfer to make now.

import { clock } from "../shared/clock.js";
import { recordLine } from "../shared/record.js";
import { bankName, language, t, won } from "../shared/text.js";
import { button, h, row, show, toast } from "../shared/ui.js";
import { askCancel, askDispute, askReport } from "./questions.js";
import { cardList } from "./screens.js";

/**
 * A copy that failed must not pass for one that worked: the clipboard would still hold the last account.
 * @param {"account" | "amount"} what @param {string} digits @param {HTMLElement} shown
 */
function copyButton(what, digits, shown) {
  const control = button("soft small", t("widget.copy"), async () => {
    try {
      await navigator.clipboard.writeText(digits);
      toast(t(`widget.copied.${what}`));
    } catch {
      getSelection()?.selectAllChildren(shown);
      toast(t("widget.copyFailed"));
    }
  }, what);
  control.setAttribute("aria-label", t(`widget.copy.${what}`));
  return control;
}

/** @param {import("./order.js").Purchase} purchase */
const extend = (purchase) => purchase.act("/extend").then(() => toast(t("widget.extended")));

/** @param {import("./order.js").Purchase} purchase @param {Dari.Card} card @param {Dari.Account} account */
export function showCard(purchase, card, account) {
  const { order } = purchase;
  const [step, steps] = [order.cards.indexOf(card) + 1, order.cards.length];
  const others = order.cards.filter((each) => each.status !== "CREATED");
  // The gaps are only drawn, so that selecting the number gives its digits.
  const number = h("p", { class: "number", translate: "no" }, ...(account.accountNumber.match(/\d{1,4}/g) ?? []).map((part) => h("span", {}, part)));
  const amount = h("p", "figure", won(card.amountKrw));

  show(`card ${card.code}`,
    h("div", "body",
      steps > 1 && h("div", { class: "progress", "aria-hidden": "true" }, ...order.cards.map((each) => h("i", each === card ? "now" : each.status))),
      h("div", "spread",
        h("h1", {}, steps > 1 ? t("widget.card.step", { step, steps }) : t("widget.card.title")),
        h("p", "timer", t("widget.timeLeft"), " ", clock(purchase.remaining, 120))),
      // A seller may have confirmed the last card while the buyer was away, and this one looks much like it.
      others.length > 0 && h("p", "note info", t("widget.card.another")),
      h("div", "panel transfer",
        h("div", "spread", h("div", {}, h("small", {}, t("widget.card.amount")), amount, language === "ko" && h("p", "read", card.amountKorean)),
          copyButton("amount", String(card.amountKrw), amount)),
        h("div", "spread", h("div", {}, h("b", {}, bankName(account.bankCode)), number), copyButton("account", account.accountNumber, number)),
        h("dl", {}, row(t("widget.card.holder"), h("span", { translate: "no" }, account.holderName)),
          card.sellerRecord && row(t("widget.link.seller"), h("small", {}, recordLine(card.sellerRecord))),
          row(t("widget.card.sendAs"), h("span", { translate: "no" }, order.payerName)))),
      h("p", "note warn", t("widget.card.exactly")),
      others.length > 0 && h("details", others.some((each) => each.cases.length > 0) ? { open: "" } : {},
        h("summary", {}, t("widget.card.earlier")), cardList(purchase, others))),
    h("footer", {},
      button("primary", t("widget.card.sent"), () => askReport(purchase, card), card.code),
      h("div", "buttons",
        order.extendSeconds > 0 && button("link", t("widget.extend", { minutes: Math.ceil(order.extendSeconds / 60) }), () => extend(purchase)),
        button("link", t("widget.problem"), () => askDispute(purchase, card)),
        order.cancellable && button("link", t("widget.cancel"), () => askCancel(purchase)))));
}
