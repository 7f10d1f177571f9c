// Finds where the buyer is: at a link, at an order, or about to buy.

import { Refusal, caller, get, post } from "../shared/api.js";
import { boot, t } from "../shared/text.js";
import { carried, showFailure, tokenInAddress } from "../shared/ui.js";
import { showForm } from "./form.js";
import { openLink } from "./link.js";
import { follow } from "./order.js";
import { orderList, wantsAttention } from "./recent.js";
import { orderInTheWay, signIn } from "./session.js";

const start = /** @type {{link?: Dari.Link, orderCode?: string, token?: string} | null} */ (boot.data) ?? {};

/** Gives the page the address at which a reload finds it again. @param {string} path */
function moveTo(path) {
  const query = new URLSearchParams(location.search);
  if (boot.partner) query.set("partner", boot.partner);
  history.replaceState(null, "", `/widgets/${path}?${query}#${caller.token}`.replace("?#", "#"));
}

/** @param {string} code @param {import("./order.js").Options} [options] */
function openOrder(code, options = {}) {
  const resumed = () => moveTo(`p2p/order/${code}`);
  if (!options.offer) resumed();
  follow(code, { again: (krw) => openPurchase(false, krw), resumed, ...options });
}

/** @param {boolean} returning true unless the buyer has just asked for the form @param {number} [amountKrw] */
async function openPurchase(returning, amountKrw) {
  /** @type {[Dari.Session, {items: Dari.OrderSummary[]}]} */
  const [session, { items: recent }] = await Promise.all([signIn(), get("/p2p/orders")]);
  if (!session.canBuy) throw new Refusal({ code: "FORBIDDEN" });
  moveTo("p2p");
  const openCode = session.openOrder?.code;
  const waiting = orderList(t("widget.recent.waiting"), recent.filter((order) => wantsAttention(order) && order.code !== openCode), openOrder);
  if (openCode) return openOrder(openCode, { offer: true, besideOffer: waiting });
  if (returning && recent[0]?.unseen && !carried.has("amount")) return openOrder(recent[0].code);
  const others = orderList(t("widget.recent.title"), recent.filter((order) => !wantsAttention(order)), openOrder);
  showForm({ ...session, amountKrw }, ({ amountKrw }) => post("/p2p/order", { amountKrw }).then(
    (order) => openOrder(order.code, { known: order }), (error) => openOrder(orderInTheWay(error), { offer: true })), [waiting, others]);
}

async function begin() {
  caller.base = "/widgets/api";
  if (start.link) return openLink(start.link, start);
  if (boot.refusal) return;
  caller.token = tokenInAddress();
  if (!start.orderCode) return openPurchase(true);
  openOrder(start.orderCode, (await signIn()).canBuy ? {} : { again: undefined });
}

begin().catch(showFailure);
