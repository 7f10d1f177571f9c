// Follows one order, and chooses its screen.

import { get, post, watch } from "../shared/api.js";
import { onTick, stopwatch } from "../shared/clock.js";
import { t } from "../shared/text.js";
import { showFailure, showLoading, toast } from "../shared/ui.js";
import { showCard } from "./card.js";
import { slot, tellHost } from "./host.js";
import { showResult } from "./result.js";
import { showConfirming, showMatched, showOffer, showStopped, showTimeUp, showWaiting } from "./screens.js";

/**
 * @typedef {object} Options
 * @property {Dari.Order} [known] the order, if a reply has just brought it
 * @property {boolean} [offer] the buyer came to buy something else, and must choose to go on with this
 * @property {() => void} [resumed] is told when they have
 * @property {import("../shared/ui.js").Child} [besideOffer]
 * @property {(amountKrw?: number) => Promise<void>} [again] absent if the token opens only this order
 * @property {string} [againLabel]
 */

/**
 * What a screen gets. Its clocks read the latest state, even if it is not drawn again.
 * @typedef {object} Following
 * @property {Dari.Order} order
 * @property {() => number} passed seconds since the server described the order
 * @property {() => number} remaining
 * @property {boolean} warned the buyer has read what comes before the first account
 * @property {(path: string, body?: object) => Promise<Dari.Order>} act
 * @property {() => Promise<Dari.Order>} reread
 * @property {() => Promise<void>} start
 * @property {() => void} resume
 */

/** @typedef {Following & Options} Purchase */

const hurrySeconds = 120;

// The page follows one order at a time.
let stopFollowing = () => {};

/** @param {Purchase} purchase */
function draw(purchase) {
  const { order } = purchase;
  const unpaid = order.cards.filter((card) => card.status === "CREATED");
  // An account that is still to come must not hold up one that is here.
  const next = unpaid.find((card) => card.account) ?? unpaid[0];
  if (order.closeReason) showResult(purchase);
  else if (purchase.offer && (next || order.status !== "MATCHED")) showOffer(purchase);
  else if (order.cancelling) showWaiting(purchase, "cancelling");
  else if (order.stoppedBy) showStopped(purchase);
  else if (order.status !== "MATCHED") showWaiting(purchase, "matching");
  else if (!next) showConfirming(purchase);
  else if (purchase.remaining() <= 0) showTimeUp(purchase);
  else if (!order.started || (order.placedByPartner && !purchase.warned && unpaid.length === order.cards.length)) showMatched(purchase);
  else if (!next.account) showWaiting(purchase, "account");
  else showCard(purchase, next, next.account);
}

/** @param {string} code @param {Options} [options] */
export function follow(code, options = {}) {
  stopFollowing();
  stopFollowing = stop;
  const path = `/p2p/order/${encodeURIComponent(code)}`;
  const warning = slot("sessionStorage", `warned:${code}`);
  /** @type {Purchase | undefined} */
  let purchase;
  let [drawn, seenVersion, hurried, stopped] = ["", 0, false, false];

  function refresh() {
    if (!purchase || stopped) return;
    const { order, remaining, offer, warned } = purchase;
    const state = JSON.stringify([order.version, order.stoppedBy, remaining() > 0, offer, warned, order.cards.map((card) => [card.account, card.cases])]);
    if (state !== drawn) draw(purchase);
    drawn = state;
    if (order.closeReason && order.version > seenVersion && !document.hidden) {
      seenVersion = order.version;
      purchase.act("/seen").catch(() => {}); // at worst the result is shown once more
    }
    if (!hurried && !offer && order.started && remaining() > 0 && remaining() <= hurrySeconds && order.cards.some((card) => card.status === "CREATED")) {
      hurried = true;
      toast(t("widget.card.hurry"));
    }
  }

  /** @param {Dari.Order} order @returns {Purchase} */
  function begin(order) {
    const { again, resumed } = options;
    /** @type {Purchase} */
    const made = {
      ...options, order, passed: stopwatch(), warned: !!warning.read(),
      remaining: () => made.order.remainingSeconds - made.passed(),
      act: (step, body) => post(path + step, body).then(receive),
      reread: () => get(path).then(receive),
      again: again && ((amountKrw) => again(amountKrw).then(stop)),
      async start() {
        warning.write((made.warned = true));
        await (made.order.started ? refresh() : made.act("/start"));
      },
      resume() {
        made.offer = false;
        resumed?.();
        refresh();
      },
    };
    return made;
  }

  /** A reply and the stream may overtake each other, so the version decides. @param {Dari.Order} order */
  function receive(order) {
    if (purchase && order.version < purchase.order.version) return order;
    if (order.version !== purchase?.order.version) tellHost(order);
    purchase = Object.assign(purchase ?? begin(order), { order, passed: stopwatch() });
    refresh();
    return order;
  }

  function stop() {
    if (stopped) return;
    stopped = true;
    stopTicking();
    stopWatching();
  }
  const stopTicking = onTick(refresh);
  const stopWatching = watch(`${path}/events`, t("widget.offline"), receive, (refusal) => {
    stop();
    showFailure(refusal);
  });
  if (options.known) receive(options.known);
  else showLoading();
}
