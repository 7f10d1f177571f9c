// The site that frames the widget, and what the browser lets the widget keep.

import { boot } from "../shared/text.js";

export const framed = parent !== window;

/** Only the partner's own sites hear it. @param {object} message */
function tell(message) {
  if (!framed) return;
  const [origins, host] = [boot.origins ?? [], location.ancestorOrigins?.[0]];
  for (const origin of origins.includes(host) ? [host] : origins) parent.postMessage(message, origin);
}

/** @param {Dari.Order} order */
export function tellHost({ code, version, status, closeReason, started, amountKrw, settledKrw, creditedUsdt, partnerLegKrw, outcome, cards }) {
  const order = {
    code, version, status, closeReason, started, amountKrw, settledKrw, creditedUsdt, partnerLegKrw, outcome,
    cards: cards.map((card) => ({ code: card.code, status: card.status, amountKrw: card.amountKrw, outcome: card.outcome })),
  };
  tell({ type: "dari:change", order });
}

/** A browser may refuse storage. @param {() => any} use */
function guarded(use) {
  try {
    return use();
  } catch {
    return null;
  }
}

/** A place in the browser's storage. @param {"localStorage" | "sessionStorage"} area @param {string} name */
export const slot = (area, name) => ({
  read: () => guarded(() => JSON.parse(window[area][name])),
  write: (/** @type {unknown} */ value) => guarded(() => window[area].setItem(name, JSON.stringify(value))),
});

/** A slot that outlasts a reload of the host: embed.js keeps a copy, and hands it back as the frame's name. @param {string} name */
export function hostSlot(name) {
  const own = slot(framed ? "localStorage" : "sessionStorage", name);
  return {
    read: () => own.read() ?? guarded(() => JSON.parse(window.name)[name]),
    write(/** @type {unknown} */ value) {
      own.write(value);
      tell({ type: "dari:remember", text: JSON.stringify({ [name]: value }) });
    },
  };
}
