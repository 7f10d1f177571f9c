// The seller's orders.

import { grouped, t, usdt, when, won } from "../shared/text.js";
import { button, h, row } from "../shared/ui.js";
import { askCancel } from "./questions.js";

/** An order's price is that of what is left, so one with nothing left shows none. @param {Dari.Sale} order */
export function orderCard(order) {
  const closed = ["COMPLETED", "CANCELLED"].includes(order.status);
  const state = closed ? order.status : order.cancelledAt ? "CANCELLING" : order.awaitingPrice ? "HELD" : "OPEN";
  return h("li", "panel stack sale",
    h("div", "spread",
      h("div", {}, h("b", "sum", won(order.amountKrw)), h("small", {}, when(order.createdAt))),
      h("span", state === "COMPLETED" ? "tag good" : state === "OPEN" ? "tag info" : "tag", t(`seller.order.${state}`))),
    !closed && h("progress", { max: String(order.amountKrw), value: String(order.settledKrw), "aria-label": t("seller.received") }),
    h("dl", {}, row(t("seller.received"), won(order.settledKrw)),
      order.settledKrw > 0 && row(t("seller.given"), usdt(order.settledUsdt)),
      order.lockedKrw > 0 && row(t("seller.inProgress"), won(order.lockedKrw)),
      !closed && row(t("seller.left"), won(order.availableKrw)),
      state === "OPEN" && order.availableKrw > 0 && row(t("seller.leftPrice"), t("page.won", { amount: grouped(order.rate) }))),
    !closed && !order.cancelledAt && h("div", "buttons", button("plain small", t("seller.cancel"), () => askCancel(order), order.code)));
}
