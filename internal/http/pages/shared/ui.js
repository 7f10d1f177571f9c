// The parts that screens are made of. Text only ever becomes text nodes.

import { Refusal, explain } from "./api.js";
import { boot, t } from "./text.js";

/** @typedef {Node | string | false | null | undefined} Child */

/** @param {string} selector */
const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** @param {Child[]} children */
const present = (children) => /** @type {(Node | string)[]} */ (children.filter(Boolean));

/**
 * Makes an element. The second argument is its class, or its attributes.
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag @param {string | Record<string, string>} attributes @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(typeof attributes === "string" ? { class: attributes } : attributes)) {
    element.setAttribute(name, value);
  }
  element.append(...present(children));
  return element;
}

let toastTimer = 0;

/** @param {string} text */
export function toast(text) {
  find("#toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (find("#toast").textContent = ""), 2000 + 50 * text.length);
}

/** @param {unknown} error */
export const sentence = (error) => explain(error).filter(Boolean).join(". ");

/**
 * Runs what a control does, once at a time. A failure is shown in its form, or else as a toast.
 * @param {HTMLElement} control @param {() => unknown} action
 */
export async function attempt(control, action) {
  if (control.getAttribute("aria-disabled")) return;
  const slot = control.closest("form")?.querySelector(".problem");
  slot?.replaceChildren();
  control.setAttribute("aria-disabled", "true");
  try {
    await action();
  } catch (error) {
    if (slot?.isConnected) slot.textContent = sentence(error);
    else toast(sentence(error));
  } finally {
    control.removeAttribute("aria-disabled");
  }
}

/**
 * @param {string} style @param {string} label @param {() => unknown} action
 * @param {string} [subject] tells it from others with the same label
 */
export function button(style, label, action, subject = "") {
  const control = h("button", { type: "button", class: style, "data-key": label + subject }, label);
  control.onclick = () => attempt(control, action);
  return control;
}

/** A form that its one submit button sends. @param {() => unknown} action @param {Child[]} children */
export function form(action, ...children) {
  const element = h("form", { novalidate: "" }, ...children);
  element.oninput = () => element.querySelector(".problem")?.replaceChildren();
  element.onsubmit = (event) => {
    event.preventDefault();
    attempt(element.querySelector("[type=submit]") ?? element, action);
  };
  return element;
}

/** @param {string} label */
export const submit = (label, style = "primary") => h("button", { type: "submit", class: style }, label);

/** Where a form says what is wrong. */
export const problem = () => h("p", { class: "problem", role: "alert" });

/** @param {string} label @param {HTMLElement} input */
export const field = (label, input) => h("label", "field", h("span", {}, label), input);

/** @param {string} label @param {Child[]} value */
export const row = (label, ...value) => h("div", "row", h("dt", {}, label), h("dd", {}, ...value));

/** @param {"good" | "quiet" | "warn"} tone */
export const emblem = (tone) => h("div", { class: `emblem ${tone}`, "aria-hidden": "true" }, tone !== "good" && "!");

// Longer than the gap in a double tap, and shorter than it takes to read a question.
const settleMs = 600;

/** Keeps the second half of a double tap from pressing whatever has just appeared under the finger. @param {HTMLElement} element */
function settle(element) {
  element.classList.add("settling");
  setTimeout(() => element.classList.remove("settling"), settleMs);
}

/** Gives the focus to a button of the screen, or else to its heading. @param {string | null | undefined} key */
function focusOn(key) {
  const heading = find("main").querySelector("h1");
  heading?.setAttribute("tabindex", "-1");
  ((key && find(`main [data-key="${CSS.escape(key)}"]`)) || heading)?.focus({ preventScroll: true });
}

let current = "";

/**
 * Replaces the screen. A new one is announced by moving the focus to its heading; a redrawn one
 * keeps the focus where it was.
 * @param {string} name @param {Child[]} children
 */
export function show(name, ...children) {
  const main = find("main");
  const key = document.activeElement?.getAttribute("data-key");
  const hadFocus = main.contains(document.activeElement);
  const fresh = name !== current;
  main.replaceChildren(...present(children));
  main.classList.toggle("fresh", fresh);
  // A frame that takes the focus unasked would make its host page jump.
  if (document.hasFocus() && (hadFocus || (fresh && current))) focusOn(fresh ? null : key);
  if (fresh) scrollTo(0, 0);
  if (fresh && current) settle(main);
  current = name;
}

/** @param {string} name */
export const brand = (name) => (find("#brand").textContent = name);

/** A screen that says why there is nothing else to show. @param {unknown} error */
export function showFailure(error) {
  const [title, advice] = explain(error);
  const passing = !(error instanceof Refusal) || ["OFFLINE", "UNAVAILABLE", "RATE_LIMITED", "INTERNAL"].includes(error.problem.code);
  show("failure", h("div", "body centred", emblem("quiet"), h("h1", {}, title), h("p", "lead", advice)),
    passing && h("footer", {}, button("primary", t("page.reload"), () => location.reload())));
}

/** Opens a sheet over the screen, which a change of screen does not disturb. @param {string} title @param {Child[]} children */
export function sheet(title, ...children) {
  // The heading takes the focus, so that a second Enter confirms nothing.
  const dialog = h("dialog", { "aria-label": title }, h("div", "sheet", h("h2", { tabindex: "-1", autofocus: "" }, title), ...children));
  const opener = document.activeElement?.getAttribute("data-key");
  dialog.onclose = () => {
    dialog.remove();
    // The screen may have been redrawn meanwhile, and the browser cannot return to a button that is gone.
    if (document.activeElement === document.body && document.hasFocus()) focusOn(opener);
  };
  document.body.append(dialog);
  dialog.showModal();
  settle(dialog);
  return dialog;
}

/**
 * Asks before acting. If the action fails, the sheet stays open with what was typed.
 * @param {{title: string, body: Child[], yes: string, no?: string, danger?: boolean}} question @param {() => unknown} action
 */
export function ask({ title, body, yes, no = t("page.close"), danger }, action) {
  /** @type {HTMLDialogElement} */
  const dialog = sheet(title, form(async () => {
    await action();
    dialog.close();
  }, ...body, problem(), h("div", "buttons", button("plain", no, () => dialog.close()), submit(yes, danger ? "danger" : "primary"))));
}

/** @param {string} [label] what is awaited, for those who cannot see the spinner */
export const spinner = (label) => h("div", label ? { class: "spinner", role: "status", "aria-label": label } : { class: "spinner", "aria-hidden": "true" });

export const showLoading = () => show("loading", h("div", "body centred", spinner(t("page.loading"))));

export const reasonBox = () => h("textarea", { rows: "3", maxlength: "2000" });

/** The token in the page's address. */
export const tokenInAddress = () => location.hash.slice(1).replace(/[^\w.~-].*/, "");

/** The page's frame rules are one partner's, so it must not work for another's token. @param {string} partnerCode */
export function requirePartner(partnerCode) {
  if (boot.partner && boot.partner !== partnerCode) throw new Refusal({ code: "FORBIDDEN" });
}

/** What was typed before the language was switched. It travels after the token, so no server sees it. */
export const carried = new URLSearchParams(location.hash.split("&").slice(1).join("&"));

addEventListener("hashchange", () => location.reload());
find("#language").onclick = (event) => {
  event.preventDefault();
  const address = new URL(location.href);
  address.searchParams.set("lang", find("#language").lang);
  const typed = [.../** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll("main input[name]"))].filter((input) => input.value);
  address.hash = [tokenInAddress(), String(new URLSearchParams(typed.map((input) => [input.name, input.value])))].join("&").replace(/&$/, "");
  location.replace(address);
};
