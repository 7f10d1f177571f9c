// The tour: a shop with the widget in it, the sandbox's bank and chat, and a seller's page.

import { caller, get, post } from "../../../http/pages/shared/api.js";
import { bankName, boot, language, t, won } from "../../../http/pages/shared/text.js";
import { brand, button, h, show, showFailure } from "../../../http/pages/shared/ui.js";

/**
 * @typedef {{name: string, accountNumber: string, partner: string, token: string}} Seller
 * @typedef {{code: string, type: string, status: string, cardAmountKrw: number, payerName: string, account: Dari.Account, paid: boolean}} Transfer
 */

const samples = /** @type {{shop: string, token: string, sellers: Seller[], admin: {login: string, password: string}}} */ (boot.data);
const link = new URLSearchParams(location.search).get("link");
const home = `/?lang=${language}`;

const steps = [1, 2, 3, 4, 5].map((step) => h("li", {}, h("b", {}, t(`demo.step.${step}`)), h("small", {}, t(`demo.stepLead.${step}`))));
const bank = h("div", "stack");
const chat = h("ol", "timeline");
const sellerFrame = h("iframe", { title: t("demo.seller") });
const sellerChoice = h("select", { "aria-label": t("demo.seller") }, ...samples.sellers.map((seller) => h("option", {}, seller.name)));

/** @param {number} step */
const pointAt = (step) => steps.forEach((item, i) => item.setAttribute("aria-current", i + 1 === step ? "step" : "false"));

function showSeller() {
  const { partner, token, name } = samples.sellers[sellerChoice.selectedIndex];
  const address = `/seller?${new URLSearchParams({ partner, lang: language, name })}#${token}`;
  if (sellerFrame.getAttribute("src") !== address) sellerFrame.src = address;
}

/** The one tag that a shop needs. */
function embedTag() {
  const tag = h("script", link ? { "data-link": link } : { "data-partner": samples.shop, "data-token": samples.token });
  tag.dataset.lang = language;
  const rules = { createScriptURL: () => "/widgets/embed.js" };
  tag.src = (Reflect.get(window, "trustedTypes")?.createPolicy("embed", rules) ?? rules).createScriptURL("");
  return tag;
}

/** @type {Dari.Order | undefined} */
let latest;

/** @param {Dari.Order} order @param {Transfer} transfer */
function transferCard(order, { code, type, status, cardAmountKrw, payerName, account, paid }) {
  /** @param {string} step */
  const play = (step) => post(`/orders/${order.code}/legs/${code}/${step}`, {}, { tries: 1 }).then(showBank);
  return h("div", "panel stack",
    h("div", "spread", h("div", {}, h("b", {}, `${payerName} → ${account.holderName}`), h("p", "hint", `${bankName(account.bankCode)} ${account.accountNumber}`)),
      paid && h("span", "tag good", t("demo.paid"))),
    !paid && button("primary small", t("demo.pay", { amount: won(cardAmountKrw) }), () => play("pay")),
    paid && type === "LP" && status !== "CREATED" && button("primary small", t("demo.desk"), () => play("complete")));
}

async function showBank() {
  const order = latest;
  /** @type {Transfer[]} */
  const transfers = order?.started ? await get(`/orders/${order.code}`) : [];
  if (order !== latest) return;
  bank.replaceChildren(...(order && transfers.length ? transfers.map((each) => transferCard(order, each)) : [h("p", "note", t("demo.noTransfers"))]));

  const next = transfers.find((each) => each.status !== "CREATED") ?? transfers[0];
  pointAt(order?.closeReason ? 5 : !next ? 1 : !next.paid ? 2 : next.status === "CREATED" ? 3 : 4);
  const seller = samples.sellers.findIndex((each) => each.accountNumber === next?.account.accountNumber);
  if (seller >= 0) sellerChoice.selectedIndex = seller;
  showSeller();
}

let shownChat = "";

async function showChat() {
  /** @type {{text: string, plainText: string}[]} */
  const messages = ((await get("/chat")) ?? []).slice(-2);
  if (JSON.stringify(messages) === shownChat) return;
  shownChat = JSON.stringify(messages);
  chat.replaceChildren(...messages.map(({ text, plainText }) => {
    const code = text.match(/matching-links\/(\w+)/)?.[1];
    return h("li", {}, h("p", { lang: "ko" }, plainText), code && h("a", { href: `${home}&link=${code}` }, t("demo.openLink")));
  }));
}

/** @param {string} title @param {import("../../../http/pages/shared/ui.js").Child} control @param {Node} content */
const part = (title, control, content) => h("section", {}, h("div", "spread", h("h2", {}, title), control || h("span")), content);

caller.base = "/demo";
brand(t("demo.nothingReal"));
show("tour",
  h("div", "spread", h("h1", {}, t("demo.heading")),
    h("nav", {}, h("a", { href: "/docs" }, t("demo.docs")), h("a", { href: "/console", target: "_blank" }, t("demo.console")),
      h("small", {}, t("demo.signIn", samples.admin)))),
  h("ol", "steps", ...steps),
  h("div", "stage",
    part(t(link ? "demo.linkBuyer" : "demo.shop"), link && h("a", { href: home }, t("demo.toShop")), h("div", "phone", embedTag())),
    h("div", "between", part(t("demo.bank"), null, bank), part(t("demo.chat"), null, chat)),
    part(t("demo.seller"), sellerChoice, h("div", "phone", sellerFrame))));

sellerChoice.onchange = showSeller;
addEventListener("dari:change", (event) => {
  latest = /** @type {CustomEvent} */ (event).detail;
  showBank().catch(showFailure);
});
showBank();
showChat().catch(showFailure);
setInterval(() => document.hidden || showChat().catch(() => {}), 2000);
