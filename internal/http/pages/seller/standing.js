// Whether the seller can be bought from, and if not, why.

import { post } from "../shared/api.js";
import { clock } from "../shared/clock.js";
import { recordLine } from "../shared/record.js";
import { grouped, t } from "../shared/text.js";
import { button, h } from "../shared/ui.js";

const changeShownMs = 3 * 24 * 60 * 60 * 1000;
const pauseShownBelow = 86_400;

/** @param {import("./main.js").Seller} seller */
export function standingPart(seller) {
  const { overview, reread } = seller;
  const { member, standing, pauseReason, pauseInSeconds, partnerName: partner, rate } = overview;
  const paused = member.tradingStatus !== "ACTIVE";
  const title = ["SELLING", "PAUSED", "NOTHING_ON_SALE", "ALL_TAKEN"].includes(standing) ? standing : "STOPPED";
  const toggle = paused ? button("primary small", t("seller.resume"), () => post("/resume").then(reread))
    : button("plain small", t("seller.pause"), () => post("/pause").then(reread));
  return [
    h("div", "spread", h("div", {}, h("p", "hint", member.name), h("h1", {}, t(`seller.state.${title}`))), standing !== "CLOSED" && toggle),
    !!member.record?.trades && h("p", "hint", recordLine(member.record)),
    title === "STOPPED" && h("p", "note warn", t(`seller.why.${standing}`, { partner })),
    paused && standing !== "CLOSED" && h("p", "note warn", pauseReason && `${t(`seller.paused.${pauseReason}`, { partner })} `, t("seller.pausedLead")),
    member.accountChangedAt && Date.now() - Date.parse(member.accountChangedAt) < changeShownMs && h("p", "note warn", t("seller.accountChanged", { partner })),
    rate && h("p", "hint", t("seller.marketRate", { rate: grouped(rate) })),
    standing === "SELLING" && pauseInSeconds < pauseShownBelow && h("div", "spread",
      h("p", "timer", t("seller.pausesIn"), " ", clock(() => seller.overview.pauseInSeconds - seller.passed(), 120)),
      button("soft small", t("seller.extend"), () => post("/resume").then(reread))),
  ];
}
