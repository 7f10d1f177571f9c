// The seller's Telegram notices, and the link that turns them on.

import { post, remove } from "../shared/api.js";
import { t } from "../shared/text.js";
import { button, h, sheet } from "../shared/ui.js";

/** A browser opens a window only on a tap, so the link gets a tap of its own. */
async function offerLink() {
  const { url } = await post("/telegram-link");
  /** @type {HTMLDialogElement} */
  const dialog = sheet(t("seller.notices.link"), h("p", "lead", t("seller.notices.lead")),
    h("a", { class: "primary", href: url, target: "_blank", rel: "noopener" }, t("seller.notices.open")),
    button("plain", t("page.close"), () => dialog.close()));
}

/** @param {import("./main.js").Seller} seller */
export function noticesCard({ overview: { member }, reread }) {
  const state = !member.telegramChatId ? "off" : member.noticesRefusedAt ? "refused" : "on";
  return h("li", "panel stack",
    h("b", {}, t("seller.notices.title")),
    h("p", state === "refused" ? "note warn" : "hint", t(`seller.notices.state.${state}`)),
    state !== "on" && button("soft small", t("seller.notices.link"), offerLink),
    state !== "off" && button("plain small", t("seller.notices.unlink"), () => remove("/telegram-link").then(reread)));
}
