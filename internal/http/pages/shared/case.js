// A dispute or a claim, as its buyer or its seller sees it.

import { Refusal, get, post } from "./api.js";
import { t, when, won } from "./text.js";
import { attempt, button, field, form, h, problem, reasonBox, sheet, submit } from "./ui.js";

const maxFileBytes = 10 << 20;
const refreshMs = 5000;

/** @param {Dari.Case} kase */
export const outcome = (kase) => t(`case.outcome.${kase.resolution ?? "OPEN"}`);

/**
 * @param {Dari.Case["kind"]} kind @param {string} code
 * @param {"BUYER" | "SELLER"} side @param {boolean} wantsProof false for a buyer who never said that they paid
 */
export async function openCase(kind, code, side, wantsProof) {
  const path = `/${kind.toLowerCase()}s/${code}`;
  const summary = h("div", {});
  const timeline = h("ol", { class: "timeline", "aria-live": "polite" });
  const text = reasonBox();
  const files = h("input", { type: "file", multiple: "", accept: "image/png,image/jpeg,image/heic,image/webp,application/pdf", class: "unseen" });
  const composer = form(async () => {
    draw(await post(`${path}/messages`, { text: text.value }));
    text.value = "";
  },
  wantsProof && h("label", "upload", files, h("b", {}, t(`case.proof.${side}`)), h("small", {}, t("case.proofKinds"))),
  field(t("case.message"), text), problem(), submit(t("case.send"), "soft"));

  files.onchange = () => attempt(files, async () => {
    const chosen = [...(files.files ?? [])];
    try {
      for (const file of chosen) {
        if (file.size > maxFileBytes) throw new Refusal({ code: "BODY_TOO_LARGE" });
        draw(await post(`${path}/evidence?name=${encodeURIComponent(file.name)}`, file));
      }
    } finally {
      files.value = "";
    }
  });

  /** @param {Dari.CaseDetail} kase */
  function draw(kase) {
    summary.replaceChildren(h("div", kase.resolution ? "note" : "note info", h("b", {}, `${won(kase.amountKrw)} · ${outcome(kase)}`),
      !kase.resolution && h("p", {}, t(kind === "CLAIM" ? "case.claimed" : `case.source.${kase.source}`)),
      !!kase.refundKrw && h("p", {}, t(kase.refundPaidAt ? "case.refunded" : `case.refundOwed.${side}`, { amount: won(kase.refundKrw) }))));
    // A timeline only grows, and a screen reader should hear only what is new.
    timeline.append(...kase.timeline.slice(timeline.children.length).map((entry) =>
      h("li", entry.side === side ? "mine" : "", h("small", {}, `${t(entry.side === side ? "case.me" : `case.side.${entry.side}`)} · ${when(entry.createdAt)}`),
        h("p", {}, entry.evidence ? t("case.file", { name: entry.evidence.name }) : entry.text))));
    composer.hidden = !kase.acceptsEntries;
  }

  draw(await get(path));
  /** @type {HTMLDialogElement} */
  const dialog = sheet(t(`case.title.${kind}`), summary, timeline, composer, button("plain", t("page.close"), () => dialog.close()));
  const timer = setInterval(() => document.hidden || get(path).then(draw, () => {}), refreshMs);
  dialog.addEventListener("close", () => clearInterval(timer));
}
