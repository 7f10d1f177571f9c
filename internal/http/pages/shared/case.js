// A dispute, a claim or a fraud report, as its buyer or its seller sees it.

import { Refusal, casePath, download, get, post } from "./api.js";
import { onNews } from "./clock.js";
import { refund } from "./refund.js";
import { t, when, won } from "./text.js";
import { attempt, button, field, form, h, problem, reasonBox, sheet, submit } from "./ui.js";

/** @typedef {"BUYER" | "SELLER"} Side */

const maxFileBytes = 10 << 20;

/** @param {Dari.Case} kase */
const standing = (kase) => t(`case.outcome.${kase.resolution ?? "OPEN"}`);

/** @param {Dari.CaseNote} note */
const noteText = ({ code, deposit }) => [
  t("case.deposit", { amount: won(deposit.amountKrw), at: when(deposit.at) }), t(`case.note.${code}`),
  deposit.nameSource && t(`case.nameSource.${deposit.nameSource}`), deposit.sender && t("case.sender", { name: deposit.sender }),
].filter(Boolean).join(" ");

/** @param {number | undefined} count */
export const unreadMark = (count) => !!count && h("span", "tag new", t("case.unread", { count }));

/** A case on a page's main screen. @param {Dari.Case} kase @param {Side} side @param {() => unknown} reread brings that screen up to date */
export const caseSummary = (kase, side, reread) => h("div", "case",
  h("div", "spread",
    h("div", {}, h("small", {}, t(`case.title.${kase.kind}`)), h("p", {}, standing(kase), " ", unreadMark(kase.unread))),
    button("soft small", t("case.view"), () => openCase(kase, side, reread), kase.code)),
  refund(kase, side, reread));

/** @param {Dari.Case} listed @param {Side} side @param {() => unknown} reread */
export async function openCase(listed, side, reread) {
  const [kind, path] = [listed.kind, casePath(listed)];
  const summary = h("div", {});
  const timeline = h("ol", { class: "timeline", "aria-live": "polite" });
  const text = reasonBox();
  const files = h("input", { type: "file", multiple: "", accept: "image/png,image/jpeg,image/heic,image/heif,image/webp,application/pdf", class: "unseen" });
  const composer = form(async () => {
    draw(await post(`${path}/messages`, { text: text.value }));
    text.value = "";
  },
  h("label", "upload", files, h("b", {}, t(`case.proof.${side}`)), h("small", {}, t("case.proofKinds"))),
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

  /** @param {{id: string, name: string}} file */
  const fileButton = ({ id, name }) => button("soft small", t("case.file", { name }), () => download(`${path}/evidence/${id}`, name));

  /** @param {Dari.CaseDetail} kase */
  function draw(kase) {
    if (kase.timeline.length < timeline.children.length) return; // a later reply has overtaken it
    summary.replaceChildren(h("div", kase.resolution ? "note" : "note info", h("b", {}, `${won(kase.amountKrw)} · ${standing(kase)}`),
      !kase.resolution && h("p", {}, t({ CLAIM: "case.claimed", FRAUD_REPORT: "case.reported", DISPUTE: `case.source.${kase.source}` }[kind])),
      refund(kase, side, refresh)));
    // A timeline only grows, and a screen reader should hear only what is new.
    timeline.append(...kase.timeline.slice(timeline.children.length).map((entry) =>
      h("li", entry.side === side ? "mine" : "", h("small", {}, `${t(entry.side === side ? "case.me" : `case.side.${entry.side}`)} · ${when(entry.createdAt)}`),
        entry.evidence ? fileButton(entry.evidence) : h("p", {}, entry.note ? noteText(entry.note) : entry.text))));
    composer.hidden = !kase.acceptsEntries;
  }

  async function refresh() {
    /** @type {Dari.CaseDetail} */
    const kase = await get(path);
    draw(kase.unread && !document.hidden ? await post(`${path}/read`) : kase);
  }

  // It listens first, so that no change falls between the read and the sheet.
  const stopListening = onNews(() => refresh().catch(() => {}));
  await refresh().catch((error) => {
    stopListening();
    throw error;
  });
  /** @type {HTMLDialogElement} */
  const dialog = sheet(t(`case.title.${kind}`), summary, timeline, composer, button("plain", t("page.close"), () => dialog.close()));
  dialog.addEventListener("close", () => {
    stopListening();
    attempt(dialog, reread);
  });
}
