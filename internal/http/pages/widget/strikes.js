// The warning before a buyer's last strike.

import { get } from "../shared/api.js";
import { t } from "../shared/text.js";
import { h } from "../shared/ui.js";

/**
 * A note that shows itself if one more unpaid order starts a cool-down. Without an answer it stays hidden, since
 * nothing should keep a buyer from paying.
 * @param {"unstarted" | "started"} when
 */
export function strikeWarning(when) {
  const note = h("p", { class: "note warn", role: "status", hidden: "" });
  get("/session").then((/** @type {Dari.Session} */ { strikes }) => {
    note.textContent = t(`widget.lastStrike.${when}`, { minutes: Math.ceil(strikes.coolDownSeconds / 60) });
    note.hidden = strikes.count + 1 < strikes.limit;
  }, () => {});
  return note;
}
