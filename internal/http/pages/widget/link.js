// A link's page: its terms while it lasts, and afterwards its order, for that order's buyer alone.

import { Refusal, caller, get, newKey, post, refused } from "../shared/api.js";
import { language, t } from "../shared/text.js";
import { brand, showFailure, showLoading, tokenInAddress } from "../shared/ui.js";
import { showForm, showSignIn } from "./form.js";
import { framed, hostSlot, slot } from "./host.js";
import { follow } from "./order.js";
import { orderInTheWay, signIn } from "./session.js";

/**
 * A request to use the link, and the user who was signed in when it was made.
 * @typedef {{key: string, body: object, user?: string}} Use
 */

/** The host names a frame's user on every load. Elsewhere the token must leave the address, which gets passed on. @param {string} code */
function takeToken(code) {
  if (framed) return tokenInAddress();
  const kept = slot("sessionStorage", `token:${code}`);
  const token = tokenInAddress() || kept.read() || "";
  kept.write(token);
  history.replaceState(null, "", location.pathname + location.search);
  return token;
}

/** @param {string} code @param {Use} request */
async function use(code, request) {
  hostSlot(`use:${code}`).write(request);
  const { token, order } = await post(`/matching-links/${code}/use`, request.body, { key: request.key });
  caller.token = token;
  follow(order.code, { known: order });
}

/** @param {Dari.Link} link @param {{orderCode?: string, token?: string}} [cookie] what the browser's cookie opens @returns {Promise<void>} */
export async function openLink(link, cookie = {}) {
  brand(link.partnerName);
  if (!["ACTIVE", "USED"].includes(link.status)) throw new Refusal({ code: `LINK_${link.status}` });
  if ((caller.token = takeToken(link.code))) showLoading();
  const signedIn = caller.token ? await signIn().catch((error) => {
    if (!refused(error, "UNAUTHORIZED", "FORBIDDEN")) throw error;
  }) : undefined;
  const session = signedIn?.canBuy ? signedIn : undefined;
  if (link.status === "USED") return findOrder(link, session, cookie);

  if (!(link.signInRequired && session)) caller.token = "";
  if (link.signInRequired && !session) return showSignIn(link, link.signInUrl && withLanguage(link.signInUrl));
  /** @param {string} code */
  const offer = (code) => follow(code, {
    offer: true, againLabel: t("widget.result.toLink"), again: async () => openLink(await get(`/matching-links/${link.code}`)),
  });
  if (link.signInRequired && session?.openOrder) return offer(session.openOrder.code);

  // A refused request uses no key up, and one whose reply was lost must keep its key.
  const key = earlierUse(link, session)?.key ?? newKey();
  const terms = { ...link, payerName: link.signInRequired ? session?.payerName : undefined, link };
  showForm(terms, (body) => use(link.code, { key, body, user: session?.partnerUserId }).catch((error) => {
    if (refused(error, "LINK_USED", "LINK_EXPIRED", "LINK_CANCELLED")) showFailure(error);
    else if (link.signInRequired) offer(orderInTheWay(error));
    else throw error;
  }));
}

/** @param {Dari.Link} link @param {Dari.Session | undefined} session @returns {Use | undefined} */
function earlierUse(link, session) {
  const request = hostSlot(`use:${link.code}`).read();
  return request?.user === session?.partnerUserId ? request ?? undefined : undefined;
}

/**
 * Several people may share a browser. Where the partner says who is here, its word comes before any cookie.
 * @param {Dari.Link} link @param {Dari.Session | undefined} session @param {{orderCode?: string, token?: string}} cookie
 */
async function findOrder(link, session, cookie) {
  /** @type {Dari.Link} */
  const { orderCode } = session ? await get(`/matching-links/${link.code}`) : link;
  if (orderCode) return follow(orderCode);

  const named = session || (framed && (link.signInRequired || caller.token));
  caller.token = (!named && cookie.token) || "";
  if (caller.token && cookie.orderCode) return follow(cookie.orderCode);
  // Repeating the request finds the order where no cookie does: in a frame that may keep none, or after a lost reply.
  const request = !link.signInRequired && earlierUse(link, session);
  if (!request) throw new Refusal({ code: "LINK_USED" });
  return use(link.code, request);
}

/** @param {string} signInUrl */
function withLanguage(signInUrl) {
  const address = new URL(signInUrl);
  if (language !== "ko") address.searchParams.set("returnUrl", `${address.searchParams.get("returnUrl")}?lang=${language}`);
  return address.href;
}
