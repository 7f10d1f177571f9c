// Follows one order, and chooses its screen.

import { post, watch } from "../shared/api.js";
import { onTick, stopwatch } from "../shared/clock.js";
import { boot, t } from "../shared/text.js";
import { h, show, showFailure, toast } from "../shared/ui.js";
import { showCard } from "./card.js";
import { showConfirming, showMatched, showResult, showTimeUp, showWaiting } from "./screens.js";

/**
 * What a screen gets. Its clocks read the latest state, even if it is not drawn again.
 * @typedef {object} Purchase
 * @property {Dari.Order} order
 * @property {() => number} passed seconds since the server described the order
 * @property {() => number} remaining
 * @property {(path: string, body?: object) => Promise<Dari.Order>} act
 * @property {((amountKrw?: number) => Promise<void>) | undefined} again
 */

const warningSeconds = 120;

/** @param {Purchase} purchase */
function draw(purchase) {
  const { order } = purchase;
  const unpaid = order.cards.filter((card) => card.status === "CREATED");
  // An account that is still to come must not hold up one that is here.
  const next = unpaid.find((card) => card.account) ?? unpaid[0];
  if (order.closeReason) showResult(purchase);
  else if (order.cancelling) showWaiting(purchase, "cancelling");
  else if (order.status !== "MATCHED") showWaiting(purchase, "matching");
  else if (!next) showConfirming(purchase);
  else if (purchase.remaining() <= 0) showTimeUp(purchase);
  else if (!order.started) showMatched(purchase);
  else if (!next.account) showWaiting(purchase, "account");
  else showCard(purchase, next, next.account);
}

/** @param {Dari.Order} order */
function tellHost({ code, version, status, closeReason, started, amountKrw, settledKrw, creditedUsdt, partnerLegKrw, cards }) {
  if (parent === window) return;
  const order = {
    code, version, status, closeReason, started, amountKrw, settledKrw, creditedUsdt, partnerLegKrw,
    cards: cards.map((card) => ({ code: card.code, status: card.status, amountKrw: card.amountKrw })),
  };
  const [origins, host] = [boot.origins ?? [], location.ancestorOrigins?.[0]];
  for (const origin of origins.includes(host) ? [host] : origins) parent.postMessage({ type: "dari:change", order }, origin);
}

/**
 * @param {string} code @param {Dari.Order} [known]
 * @param {(amountKrw?: number) => Promise<void>} [buyAgain] absent if the token opens only this order
 */
export function follow(code, known, buyAgain) {
  const path = `/p2p/order/${encodeURIComponent(code)}`;
  /** @type {Purchase | undefined} */
  let purchase;
  let drawn = "";
  let [warned, stopped] = [false, false];

  function refresh() {
    if (!purchase || stopped) return;
    const { order, remaining } = purchase;
    const state = JSON.stringify([order.version, remaining() > 0, order.cards.map((card) => [card.account, card.claimCode])]);
    if (state !== drawn) draw(purchase);
    drawn = state;
    if (!warned && order.started && remaining() > 0 && remaining() <= warningSeconds && order.cards.some((card) => card.status === "CREATED")) {
      warned = true;
      toast(t("widget.card.hurry"));
    }
  }

  /** A reply and the stream may overtake each other, so the version decides. @param {Dari.Order} order */
  function receive(order) {
    if (purchase && order.version < purchase.order.version) return order;
    if (order.version !== purchase?.order.version) tellHost(order);
    const passed = stopwatch();
    if (purchase) Object.assign(purchase, { order, passed });
    else {
      /** @type {Purchase} */
      const first = {
        order, passed, remaining: () => first.order.remainingSeconds - first.passed(),
        act: (step, body) => post(path + step, body).then(receive),
        again: buyAgain && ((amountKrw) => buyAgain(amountKrw).then(stop)),
      };
      purchase = first;
    }
    refresh();
    return order;
  }

  function stop() {
    stopped = true;
    stopTicking();
    stopWatching();
  }
  const stopTicking = onTick(refresh);
  const stopWatching = watch(`${path}/events`, t("widget.offline"), receive, (refusal) => {
    stop();
    showFailure(refusal);
  });
  if (known) receive(known);
  else show("loading", h("div", "body centred", h("div", { class: "spinner", role: "status", "aria-label": t("page.loading") })));
}
