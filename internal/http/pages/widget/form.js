// Before there is an order: the amount and the payer's name.

import { Refusal, get } from "../shared/api.js";
import { clock, onTick, stopwatch } from "../shared/clock.js";
import { grouped, language, t, won } from "../shared/text.js";
import { button, carried, field, form, h, problem, row, sentence, show, showFailure, submit } from "../shared/ui.js";

const steps = [10_000, 50_000, 100_000, 1_000_000];
const typingPauseMs = 200;

/** Dari reads the amount, so that what is shown back is what an order would be for. @param {string} text @returns {Promise<Dari.Estimate>} */
const estimate = (text) => get(`/estimate?amountKrw=${encodeURIComponent(text)}`);

/** @param {Dari.Estimate} read */
const describe = (read) => [
  language === "ko" ? read.amountKorean : won(read.amountKrw),
  read.usdt && t("widget.form.about", { usdt: grouped(read.usdt.slice(0, -4)) }),
].filter(Boolean).join(" · ");

/** Keeps the commas right as digits come and go, and the caret where it was. @param {HTMLInputElement} input */
function regroup(input) {
  if (!/^[\d,]+$/.test(input.value)) return;
  const digitsAfter = input.value.slice(input.selectionEnd ?? 0).replaceAll(",", "").length;
  input.value = grouped(input.value.replaceAll(",", "").replace(/^0+(?=\d)/, ""));
  const caret = Math.max(0, input.value.search(new RegExp(`(,?\\d){${digitsAfter}}$`)));
  input.setSelectionRange(caret, caret);
}

/** A link's rows. If they are still on the screen when its time ends, the screen says so. @param {Dari.Link} link */
function linkTerms(link) {
  const passed = stopwatch();
  const partner = row(t("widget.link.partner"), link.partnerName);
  const stop = onTick(() => {
    if (partner.isConnected && passed() <= link.remainingSeconds) return;
    stop();
    if (partner.isConnected) showFailure(new Refusal({ code: "LINK_EXPIRED" }));
  });
  return [
    partner,
    link.sellerName && row(t("widget.link.seller"), link.sellerName),
    link.remainingSeconds < 86_400 && row(t("widget.link.expires"), clock(() => link.remainingSeconds - passed(), 60)),
  ];
}

/**
 * @param {{minKrw: number, maxKrw: number, amountKrw?: number | null, payerName?: string, link?: Dari.Link, halted?: boolean}} terms
 * @param {(typed: {amountKrw: number, payerName?: string}) => Promise<unknown>} buy
 * @param {import("../shared/ui.js").Child[]} [around] what goes above the form, and below it
 */
export function showForm({ minKrw, maxKrw, amountKrw, payerName, link, halted = link?.halted }, buy, [above, below] = []) {
  const fixed = minKrw === maxKrw;
  const amount = h("input", { name: "amount", class: "amount", inputmode: "numeric", autocomplete: "off", maxlength: "30", placeholder: "0", "aria-describedby": "reading" });
  const reading = h("p", { id: "reading", "aria-live": "polite" });
  const name = h("input", { name: "payer", autocomplete: "name", maxlength: "60", "aria-describedby": "name-hint" });
  amount.value = fixed ? grouped(maxKrw) : carried.get("amount") ?? (amountKrw ? grouped(amountKrw) : "");
  name.value = carried.get("payer") ?? "";
  ["amount", "payer"].forEach((key) => carried.delete(key));
  amount.readOnly = fixed;

  async function read() {
    if (!amount.value.trim()) throw new Refusal({ code: "VALIDATION_FAILED", field: "amountKrw" });
    const result = await estimate(amount.value);
    if (result.amountKrw < minKrw || result.amountKrw > maxKrw) throw new Refusal({ code: "AMOUNT_OUT_OF_RANGE", minKrw, maxKrw });
    return result;
  }
  async function showReading() {
    const asked = amount.value;
    const [text, style] = asked
      ? await read().then((result) => [describe(result), "read"], (error) => [sentence(error), "problem-text"])
      : [t("widget.form.range", { min: won(minKrw), max: won(maxKrw) }), ""];
    if (asked === amount.value) [reading.textContent, reading.className] = [text, style];
  }
  let timer = 0;
  amount.oninput = (event) => {
    const { isComposing, data } = /** @type {InputEvent} */ (event);
    // Commas that were pasted stay where they are, for the server to judge: 12,50 is not 1,250.
    if (!isComposing && !/\d,/.test(data ?? "")) regroup(amount);
    reading.className = "";
    clearTimeout(timer);
    timer = setTimeout(showReading, typingPauseMs);
  };
  /** @param {number} krw */
  async function add(krw) {
    const plain = /^(\d{1,3}(,\d{3})*)?$/.test(amount.value);
    const now = plain ? Number(amount.value.replaceAll(",", "")) : (await estimate(amount.value)).amountKrw;
    amount.value = grouped(Math.min(maxKrw, now + krw));
    showReading();
  }
  async function send() {
    try {
      await buy({ amountKrw: (await read()).amountKrw, payerName: payerName ? undefined : name.value });
    } catch (error) {
      if (error instanceof Refusal && error.problem.field === "payerName") name.focus();
      throw error;
    }
  }

  const rows = [payerName && row(t("widget.payerName"), payerName), ...(link ? linkTerms(link) : [])];
  show("form", form(send,
    h("div", "body",
      above,
      h("h1", {}, link?.title || t(amountKrw && link ? "widget.link.title" : "widget.form.title")),
      halted && h("p", "note warn", t("error.HALTED")),
      field(t("widget.form.amount"), amount), reading,
      !(link && amountKrw) && h("div", "buttons", ...steps.map((krw) => button("plain small chip", t(`widget.form.add.${krw}`), () => add(krw)))),
      !fixed && link?.sellerName && h("p", "hint", t("widget.link.less")),
      rows.some(Boolean) && h("dl", "panel", ...rows),
      !payerName && field(t("widget.payerName"), name),
      h("p", { class: "hint", id: "name-hint" }, t(payerName ? "widget.form.ownAccount" : "widget.form.typeName")),
      below),
    h("footer", {}, problem(), submit(t("widget.form.buy")))));
  showReading();
}

/** @param {Dari.Link} link @param {string | undefined} address */
export function showSignIn(link, address) {
  const partner = link.partnerName;
  show("sign-in",
    h("div", "body",
      h("h1", {}, link.title || t("widget.link.title")),
      !!link.amountKrw && h("p", "figure", won(link.amountKrw)),
      h("dl", "panel", ...linkTerms(link)),
      h("p", address ? "lead" : "note warn", t(address ? "widget.link.signInLead" : "widget.link.noSignIn", { partner }))),
    address && h("footer", {}, h("a", { class: "primary", href: address, target: "_top" }, t("widget.link.signIn"))));
}
