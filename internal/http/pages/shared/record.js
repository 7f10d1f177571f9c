// A seller's record, in one line.

import { grouped, t } from "./text.js";

/** @param {Dari.SellerRecord} record */
export const recordLine = ({ trades, medianConfirmSeconds: seconds, disputesLost }) => [
  trades ? t("page.record.trades", { count: grouped(trades) }) : t("page.record.new"),
  seconds !== undefined && t("page.record.confirms", { minutes: Math.max(1, Math.ceil(seconds / 60)) }),
  disputesLost > 0 && t("page.record.lost", { count: disputesLost }),
].filter(Boolean).join(" · ");
