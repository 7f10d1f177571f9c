// The seller's page: payments to confirm first, then cases, orders, history and the account.

import { caller, get, watch } from "../shared/api.js";
import { caseSummary } from "../shared/case.js";
import { onTick, stopwatch } from "../shared/clock.js";
import { boot, t, when, won } from "../shared/text.js";
import { brand, h, requirePartner, show, showFailure, toast, tokenInAddress } from "../shared/ui.js";
import { accountCard } from "./account.js";
import { Pages, withOlder } from "./history.js";
import { noticesCard } from "./notices.js";
import { orderCard } from "./orders.js";
import { pastPayment, secondsLeft, waitingPayment } from "./payments.js";
import { standingPart } from "./standing.js";

/**
 * What the page's parts get.
 * @typedef {object} Seller
 * @property {Dari.Overview} overview
 * @property {Dari.Member} me has the whole account number, which the overview leaves out
 * @property {() => number} passed seconds since the server wrote the overview
 * @property {() => Promise<void>} reread
 */

const title = document.title;
// The price, a block and the partner's switches change with no event for this seller.
const rereadSeconds = 10;

/** @type {Seller} */
let seller;
let drawn = "";

/** @type {Pages<Dari.Payment>} */
const pastPayments = new Pages("/payments", 1, draw);
/** @type {Pages<Dari.WithdrawOrder>} */
const olderOrders = new Pages("/withdraw-orders", 0, draw);
/** @type {Pages<Dari.Case>} */
const olderCases = new Pages("/cases", 0, draw);

/** @param {string} heading @param {HTMLElement[]} items @param {string} empty @param {import("../shared/ui.js").Child[]} after */
const section = (heading, items, empty, ...after) => (items.length > 0 || !!empty) &&
  h("section", "stack", h("h2", {}, heading), items.length ? h("ul", "stack", ...items) : h("p", "note", empty), ...after);

/** @param {Dari.Case} kase */
const caseCard = (kase) => h("li", "panel stack",
  h("div", {}, h("b", "sum", won(kase.amountKrw)), h("small", {}, [kase.payerName, when(kase.createdAt)].join(" · "))),
  caseSummary(kase, "SELLER", seller.reread));

function draw() {
  const { overview } = seller;
  const { payments, partnerName: partner, sellUrl } = overview;
  const [orders, cases] = [withOlder(overview.orders, olderOrders), withOlder(overview.cases, olderCases)];
  // Drawing again would take the text that a seller has selected, or the button under their finger.
  const state = JSON.stringify([overview, orders, cases, pastPayments.items, pastPayments.ended, olderOrders.ended, olderCases.ended, seller.me, payments.map((each) => secondsLeft(each, seller) > 0)],
    (key, value) => (key === "pauseInSeconds" || key === "remainingSeconds" ? 0 : value));
  if (state === drawn) return;
  drawn = state;
  show("overview", h("div", "body", ...standingPart(seller),
    section(t("seller.payments"), payments.map((payment) => waitingPayment(payment, seller)), t("seller.noPayments")),
    section(t("seller.cases"), cases.filter((kase) => !payments.some((payment) => payment.legCode === kase.legCode)).map(caseCard), "", olderCases.moreButton(cases.length)),
    section(t("seller.orders"), orders.map((order) => orderCard(order, seller)), t("seller.noOrders", { partner }), olderOrders.moreButton(orders.length),
      sellUrl && h("a", { class: "primary", href: sellUrl, target: "_top" }, t("seller.sellMore", { partner }))),
    section(t("seller.history"), pastPayments.items.map((payment) => pastPayment(payment, seller)), "", pastPayments.moreButton(pastPayments.items.length)),
    section(t("seller.account"), [accountCard(seller), ...(boot.data ? [noticesCard(seller)] : [])], "")));
}

/** @param {Dari.Overview} overview */
const reported = (overview) => overview.payments.filter((payment) => payment.status === "BANK_PENDING");

/** @param {Dari.Overview} overview */
const trades = ({ payments, orders, cases }) => JSON.stringify([payments.map((payment) => payment.legCode), orders, cases]);

/** @param {Dari.Overview} overview */
async function receive(overview) {
  const before = seller.overview;
  Object.assign(seller, { overview, passed: stopwatch() });
  const news = reported(overview).find((payment) => !reported(before).some((known) => known.legCode === payment.legCode));
  if (news) toast(t("seller.news", { name: news.payerName, amount: won(news.amountKrw) }));
  document.title = reported(overview).length ? `(${reported(overview).length}) ${title}` : title;
  draw();
  if (overview.account.bankCode !== seller.me.bankCode || !seller.me.accountNumber.endsWith(overview.account.lastDigits)) seller.me = await get("/me");
  const changed = trades(overview) !== trades(before);
  await Promise.all([pastPayments, olderOrders, olderCases].map((pages) => (changed || pages.stale) && pages.read()));
}

async function begin() {
  if (boot.refusal) return;
  Object.assign(caller, { base: "/seller/api", token: tokenInAddress() });
  /** @type {[Dari.Member, Dari.Overview]} */
  const [me, overview] = await Promise.all([get("/me"), get("/overview")]);
  requirePartner(overview.partnerCode);
  brand(overview.partnerName);
  seller = { me, overview, passed: stopwatch(), reread };
  draw();

  // While the line is down the banner says so, and these reads need no message of their own.
  const quietly = () => {};
  const poll = setInterval(() => document.hidden || reread().catch(quietly), rereadSeconds * 1000);
  const stopDrawing = onTick(draw);
  watch("/events", t("seller.offline"), (state) => receive(state).catch(quietly), (refusal) => {
    clearInterval(poll);
    stopDrawing();
    showFailure(refusal);
  });
}

/** A reply that the stream has overtaken is dropped. */
async function reread() {
  const asked = seller.overview;
  const overview = await get("/overview");
  if (seller.overview === asked) await receive(overview);
}

begin().catch(showFailure);
