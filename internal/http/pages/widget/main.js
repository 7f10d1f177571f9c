// Finds where the buyer is: at a link, at an order, or about to buy.

import { Refusal, caller, get, newKey, post } from "../shared/api.js";
import { boot, language, t, won } from "../shared/text.js";
import { brand, button, emblem, h, requirePartner, show, showFailure, tokenInAddress } from "../shared/ui.js";
import { showForm, showSignIn } from "./form.js";
import { follow } from "./order.js";

const start = /** @type {{link?: Dari.Link, orderCode?: string, token?: string} | null} */ (boot.data) ?? {};

async function signIn() {
  /** @type {Dari.Session} */
  const session = await get("/session");
  requirePartner(session.partnerCode);
  brand(session.partnerName);
  return session;
}

/** Gives the page the address at which a reload finds it again. @param {string} path */
function moveTo(path) {
  const query = new URLSearchParams(location.search);
  if (boot.partner) query.set("partner", boot.partner);
  history.replaceState(null, "", `/widgets/${path}?${query}#${caller.token}`.replace("?#", "#"));
}

/** @param {Dari.Session} session @param {string} code @param {Dari.Order} [known] */
function openOrder(session, code, known) {
  moveTo(`p2p/order/${code}`);
  follow(code, known, session.canBuy ? async (krw) => openPurchase(await signIn(), krw) : undefined);
}

/** Never resumes by itself: the buyer may have another amount in mind. @param {Dari.Session} session @param {Dari.ActiveOrder} open */
function offerOpenOrder(session, open) {
  const amount = won(open.amountKrw);
  show("open",
    h("div", "body centred", emblem("warn"), h("h1", {}, t("widget.open.title", { amount })), h("p", "lead", t("widget.open.lead"))),
    h("footer", {}, button("primary", t("widget.open.continue", { amount }), () => openOrder(session, open.code))));
}

/** @param {unknown} error @param {Dari.Session} [session] */
function offerOrThrow(error, session) {
  if (!(session && error instanceof Refusal && error.problem.activeOrder)) throw error;
  offerOpenOrder(session, error.problem.activeOrder);
}

/** @param {Dari.Session} session @param {number} [amountKrw] */
function openPurchase(session, amountKrw) {
  moveTo("p2p");
  if (session.openOrder) return offerOpenOrder(session, session.openOrder);
  showForm({ ...session, amountKrw }, ({ amountKrw }) =>
    post("/p2p/order", { amountKrw }).then((order) => openOrder(session, order.code, order), (error) => offerOrThrow(error, session)));
}

/**
 * A place in the browser's storage, which may be refused.
 * @param {"localStorage" | "sessionStorage"} area @param {string} name
 */
function slot(area, name) {
  /** @param {(storage: Storage) => any} use */
  const guarded = (use) => {
    try {
      return use(window[area]);
    } catch {
      return null;
    }
  };
  return {
    read: () => guarded((storage) => JSON.parse(storage[name])),
    write: (/** @type {unknown} */ value) => guarded((storage) => storage.setItem(name, JSON.stringify(value))),
  };
}

/** @param {Dari.Link} link */
async function openLink(link) {
  brand(link.partnerName);
  // A link's address gets passed on, so a token does not stay in it.
  const signedIn = slot("sessionStorage", `token:${link.code}`);
  caller.token = tokenInAddress() || signedIn.read() || "";
  signedIn.write(caller.token);
  history.replaceState(null, "", location.pathname + location.search);

  // Repeating the request finds the order where no cookie does: in a frame that may keep none, or after a lost reply.
  const asked = slot(parent === window ? "sessionStorage" : "localStorage", `use:${link.code}`);
  /** @param {{key: string, body: object}} request */
  async function use(request) {
    asked.write(request);
    const { token, order } = await post(`/matching-links/${link.code}/use`, request.body, { key: request.key });
    caller.token = token;
    follow(order.code, order);
  }
  if (boot.refusal) return boot.refusal === "LINK_USED" && asked.read() && use(asked.read());

  /** @type {Dari.Session | undefined} */
  let session;
  if (!link.signInRequired) caller.token = "";
  else if (caller.token) {
    session = await signIn().catch((error) => {
      if (error instanceof Refusal && ["UNAUTHORIZED", "FORBIDDEN"].includes(error.problem.code)) return undefined;
      throw error;
    });
  }
  if (link.signInRequired && !session?.canBuy) {
    caller.token = "";
    return showSignIn(link, link.signInUrl && withLanguage(link.signInUrl));
  }
  if (session?.openOrder) return offerOpenOrder(session, session.openOrder);

  // A refused request uses no key up, and one whose reply was lost must keep its key.
  const key = asked.read()?.key ?? newKey();
  showForm({ ...link, payerName: session?.payerName, link }, (body) => use({ key, body }).catch((error) => {
    if (error instanceof Refusal && error.problem.code.startsWith("LINK_")) showFailure(error);
    else offerOrThrow(error, session);
  }));
}

/** @param {string} signInUrl */
function withLanguage(signInUrl) {
  const address = new URL(signInUrl);
  if (language !== "ko") address.searchParams.set("returnUrl", `${address.searchParams.get("returnUrl")}?lang=${language}`);
  return address.href;
}

async function begin() {
  caller.base = "/widgets/api";
  if (start.link) return openLink(start.link);
  if (boot.refusal) return;
  caller.token = start.token ?? tokenInAddress();
  const session = await signIn();
  if (!start.orderCode && !session.canBuy) throw new Refusal({ code: "FORBIDDEN" });
  if (!start.orderCode) openPurchase(session);
  else if (start.token) follow(start.orderCode);
  else openOrder(session, start.orderCode);
}

begin().catch(showFailure);
