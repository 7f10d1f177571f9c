// The buyer's earlier orders, beside the form.

import { unreadMark } from "../shared/case.js";
import { t, when, won } from "../shared/text.js";
import { h } from "../shared/ui.js";

/** A ruling or a refund that the buyer has yet to see. @param {Dari.OrderSummary} order */
const hasNews = ({ outcome, unseen }) => unseen && (outcome.claimedKrw + outcome.refundedKrw > 0 || outcome.state === "RETURNED");

/** @param {Dari.OrderSummary} order */
export const wantsAttention = (order) => order.outcome.reviewKrw + order.outcome.refundOwedKrw > 0 || order.unread > 0 || hasNews(order);

/** @param {Dari.OrderSummary} order @param {(code: string) => void} open */
function orderButton(order, open) {
  const { code, amountKrw, createdAt, outcome, unread } = order;
  const state = outcome.refundOwedKrw > 0 ? "REFUND_OWED" : outcome.state;
  const control = h("button", { type: "button", class: "order plain spread" },
    h("span", {}, h("b", "sum", won(amountKrw)), h("small", {}, when(createdAt))),
    h("span", {}, h("span", `tag ${state}`, t(`widget.state.${state}`)), unreadMark(unread) || (hasNews(order) && h("span", "tag new", t("widget.recent.changed")))));
  control.onclick = () => open(code);
  return h("li", {}, control);
}

/** @param {string} heading @param {Dari.OrderSummary[]} orders @param {(code: string) => void} open */
export const orderList = (heading, orders, open) => orders.length > 0 &&
  h("section", { class: "stack", "aria-label": heading }, h("b", "hint", heading), h("ul", "stack", ...orders.map((order) => orderButton(order, open))));
