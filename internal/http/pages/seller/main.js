// The seller's page: payments to confirm first, then cases, orders and the account.

import { caller, get, post, remove, watch } from "../shared/api.js";
import { openCase, outcome } from "../shared/case.js";
import { clock, stopwatch } from "../shared/clock.js";
import { bankName, boot, grouped, t, when, won } from "../shared/text.js";
import { brand, button, h, requirePartner, row, show, showFailure, toast, tokenInAddress } from "../shared/ui.js";
import { askCancel, askConfirm, askConnect, askDispute } from "./questions.js";

const title = document.title;
const pauseShownBelow = 86_400;

/** @param {Dari.Case} kase */
const caseButton = (kase) => button("soft small", t("case.view"), () => openCase(kase.kind, kase.code, "SELLER", true), kase.code);

/** @param {Dari.Overview} overview @param {() => number} passed */
function trading({ member, pauseInSeconds, orders }, passed) {
  const state = member.tradingStatus !== "ACTIVE" ? "paused" : orders.some((order) => order.availableKrw + order.lockedKrw > 0) ? "selling" : "idle";
  return [
    h("div", "spread", h("div", {}, h("p", "hint", member.name), h("h1", {}, t(`seller.state.${state}`))),
      state === "paused" ? button("primary small", t("seller.resume"), () => post("/resume")) : button("plain small", t("seller.pause"), () => post("/pause"))),
    state === "paused" && h("p", "note warn", t("seller.pausedLead")),
    state === "selling" && pauseInSeconds < pauseShownBelow && h("div", "spread",
      h("p", "timer", t("seller.pausesIn"), " ", clock(() => pauseInSeconds - passed(), 120)),
      button("soft small", t("seller.extend"), () => post("/resume").then(reread))),
  ];
}

/** @param {Dari.Payment} payment @param {Dari.Case[]} cases @param {() => number} passed */
function paymentCard(payment, cases, passed) {
  const { status, legCode } = payment;
  const dispute = cases.find((kase) => kase.legCode === legCode && !kase.resolution);
  return h("li", `panel stack payment ${status}`,
    h("div", "spread", h("span", `tag ${status}`, t(`seller.payment.${status}`)),
      status !== "DISPUTED" && h("p", "timer", t(`seller.timeLeft.${status}`), " ", clock(() => payment.remainingSeconds - passed(), 120))),
    h("div", {}, h("p", "figure", won(payment.amountKrw)), h("p", "lead", t("seller.payer"), " ", h("b", {}, payment.payerName))),
    !!payment.notedKrw && h("p", "note warn", t("seller.noted", { amount: won(payment.notedKrw) })),
    h("div", "buttons",
      dispute && caseButton(dispute),
      status !== "DISPUTED" && button("plain small", t("seller.problem"), () => askDispute(payment), legCode),
      button(status === "BANK_PENDING" ? "primary small" : "soft small", t("seller.confirm"), () => askConfirm(payment), legCode)));
}

/** @param {Dari.Sale} order */
function orderCard(order) {
  const closed = ["COMPLETED", "CANCELLED"].includes(order.status);
  const state = closed ? order.status : order.cancelledAt ? "CANCELLING" : order.awaitingPrice ? "HELD" : "OPEN";
  return h("li", "panel stack",
    h("div", "spread",
      h("div", {}, h("b", "sum", won(order.amountKrw)), h("small", {}, `${when(order.createdAt)} · ${t("seller.rate", { rate: grouped(order.rate) })}`)),
      h("span", state === "COMPLETED" ? "tag good" : state === "OPEN" ? "tag info" : "tag", t(`seller.order.${state}`))),
    !closed && h("progress", { max: String(order.amountKrw), value: String(order.settledKrw), "aria-label": t("seller.received") }),
    h("dl", {}, row(t("seller.received"), won(order.settledKrw)),
      order.lockedKrw > 0 && row(t("seller.inProgress"), won(order.lockedKrw)),
      !closed && row(t("seller.left"), won(order.availableKrw))),
    !closed && !order.cancelledAt && button("plain small", t("seller.cancel"), () => askCancel(order), order.code));
}

/** @param {Dari.Case} kase */
const caseCard = (kase) => h("li", "panel spread",
  h("div", {}, h("b", "sum", won(kase.amountKrw)), h("small", {}, `${t(`case.title.${kase.kind}`)} · ${outcome(kase)}`),
    !!kase.refundKrw && !kase.refundPaidAt && h("p", "problem", t("case.refundOwed.SELLER", { amount: won(kase.refundKrw) }))),
  caseButton(kase));

/** @param {string} heading @param {HTMLElement[]} items @param {string} [empty] */
const section = (heading, items, empty) => (items.length > 0 || !!empty) &&
  h("section", "stack", h("h2", {}, heading), items.length ? h("ul", "stack", ...items) : h("p", "note", empty));

/** @type {Dari.Member} */
let me;
/** @type {Set<string> | undefined} */
let announced;

/** @param {Dari.Overview} overview */
function draw(overview) {
  const passed = stopwatch();
  const { member, payments, cases } = overview;
  const reported = payments.filter((payment) => payment.status === "BANK_PENDING");
  const news = announced && reported.find((payment) => !announced?.has(payment.legCode));
  if (news) toast(t("seller.news", { name: news.payerName, amount: won(news.amountKrw) }));
  announced = new Set(reported.map((payment) => payment.legCode));
  document.title = reported.length ? `(${reported.length}) ${title}` : title;

  const automatic = member.confirmMode === "AUTO";
  const connectable = boot.banks[me.bankCode]?.connectable;
  const others = cases.filter((kase) => kase.resolution || !payments.some((payment) => payment.legCode === kase.legCode));
  show("overview", h("div", "body", ...trading(overview, passed),
    section(t("seller.payments"), payments.map((payment) => paymentCard(payment, cases, passed)), t("seller.noPayments")),
    section(t("seller.cases"), others.map(caseCard)),
    section(t("seller.orders"), overview.orders.map(orderCard), t("seller.noOrders", { partner: overview.partnerName })),
    section(t("seller.account"), [h("li", "panel stack",
      h("b", "sum", `${bankName(me.bankCode)} ${me.accountNumber}`),
      h("p", "hint", t(automatic ? "seller.bank.automatic" : connectable ? "seller.bank.manual" : "seller.bank.unsupported")),
      automatic && button("plain small", t("seller.bank.disconnect"), () => remove("/bank-connection").then(reread)),
      !automatic && connectable && button("soft small", t("seller.bank.connect"), () => askConnect(me, reread)))])));
}

/** For a change that Dari sends no event about. */
const reread = () => get("/overview").then(draw);

async function begin() {
  if (boot.refusal) return;
  Object.assign(caller, { base: "/seller/api", token: tokenInAddress() });
  /** @type {[Dari.Member, Dari.Overview]} */
  const [member, overview] = await Promise.all([get("/me"), get("/overview")]);
  requirePartner(overview.partnerCode);
  brand(overview.partnerName);
  me = member;
  draw(overview);
  watch("/events", t("seller.offline"), draw, showFailure);
}

begin().catch(showFailure);
