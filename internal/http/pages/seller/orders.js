// The seller's orders.

import { price, t, usdt, when, won } from "../shared/text.js";
import { button, h, row } from "../shared/ui.js";
import { askCancel, askMinRate } from "./questions.js";

/** @param {Dari.WithdrawOrder} order @param {Dari.Overview} overview */
function stateOf(order, { rate }) {
  if (["COMPLETED", "CANCELLED"].includes(order.status)) return order.status;
  if (order.cancelledAt) return "CANCELLING";
  if (order.availableKrw > 0 && rate && Number(order.minRate) > Number(rate)) return "BELOW_MIN_RATE";
  return order.awaitingPrice ? "HELD" : "OPEN";
}

/** An order's price is that of what is left, so it is shown only while that can be bought. @param {Dari.WithdrawOrder} order @param {import("./main.js").Seller} seller */
export function orderCard(order, { overview, reread }) {
  const closed = ["COMPLETED", "CANCELLED"].includes(order.status);
  const state = stateOf(order, overview);
  return h("li", "panel stack order",
    h("div", "spread",
      h("div", {}, h("b", "sum", won(order.amountKrw)), h("small", {}, when(order.createdAt))),
      h("span", state === "COMPLETED" ? "tag good" : state === "OPEN" ? "tag info" : "tag", t(`seller.order.${state}`))),
    !closed && h("progress", { max: String(order.amountKrw), value: String(order.settledKrw), "aria-label": t("seller.received") }),
    h("dl", {}, row(t("seller.received"), won(order.settledKrw)),
      order.settledKrw > 0 && row(t("seller.given"), usdt(order.settledUsdt)),
      order.debitedUsdt !== order.settledUsdt && row(t("seller.givenInAll"), usdt(order.debitedUsdt)),
      order.lockedKrw > 0 && row(t("seller.inProgress"), won(order.lockedKrw)),
      !closed && row(t("seller.left"), won(order.availableKrw)),
      state === "OPEN" && overview.standing === "SELLING" && order.availableKrw > 0 && row(t("seller.leftPrice"), price(order.rate)),
      !closed && order.minRate && row(t("seller.minRate"), price(order.minRate))),
    !closed && !order.cancelledAt && h("div", "buttons",
      button("plain small", t("seller.minRate.set"), () => askMinRate(order, reread), order.code),
      button("plain small", t("seller.cancel"), () => askCancel(order), order.code)));
}
