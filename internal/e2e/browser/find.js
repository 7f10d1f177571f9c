// Finds things on a page as a person would. The tests evaluate this in the page, without "export".

/** @param {string | null | undefined} text */
const tidy = (text) => (text ?? "").replace(/\s+/g, " ").trim();

/**
 * The best of the usable elements: one with exactly this name, or else one whose name contains it.
 * @template {HTMLElement} E
 * @param {string} selector
 * @param {string} wanted
 * @param {(element: E) => (string | null | undefined)[]} namesOf
 */
function best(selector, wanted, namesOf) {
  const scope = document.querySelector("dialog:modal") ?? document;
  const usable = [.../** @type {NodeListOf<E>} */ (scope.querySelectorAll(selector))].filter(
    (element) => !element.matches(":disabled, [aria-disabled=true]") && (element.checkVisibility() || element.matches("[type=file]")),
  );
  const names = (/** @type {E} */ element) => [element.ariaLabel, ...namesOf(element)].map(tidy);
  return usable.find((e) => names(e).includes(wanted)) ?? usable.find((e) => names(e).some((name) => name.includes(wanted)));
}

/** @param {string} text */
export const shows = (text) => tidy(document.body.innerText).includes(text);

/** @param {string} label */
export const field = (label) =>
  best("input, textarea, select", label, (/** @type {HTMLInputElement} */ e) => [
    e.name, e.placeholder, ...[...(e.labels ?? [])].map((each) => each.innerText),
  ]);

/** @param {string} text */
const pressable = (text) => best("button, a, summary, label, [type=submit], [role=button], [role=tab]", text, (e) => [
  e.innerText, e.matches("input") ? e.getAttribute("value") : "",
]);

/** What the keyboard must reach: a field, or else something to press. @param {string} name */
export const control = (name) => document.readyState === "complete" && (field(name) ?? pressable(name));

/** @param {HTMLElement} target */
function uncovered(target) {
  target.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
  const box = target.getClientRects()[0];
  return !!box && target.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));
}

/** @param {string} text */
export function reachable(text) {
  const target = pressable(text);
  return target && document.readyState === "complete" && uncovered(target) ? target : undefined;
}

/** @param {string} text */
export function click(text) {
  const target = reachable(text);
  target?.focus();
  target?.click();
  return !!target;
}

/** @param {string} text */
export async function doubleTap(text) {
  const before = [...document.querySelectorAll("button")];
  click(text);
  await new Promise((resolve) => setTimeout(resolve, 200));
  [...document.querySelectorAll("button")].reverse().find((button) => !before.includes(button) && uncovered(button))?.click();
}

/** @param {string} label */
export function focus(label) {
  const input = field(label);
  if (!input || document.readyState !== "complete") return false;
  input.focus();
  input.select();
  return true;
}

/** @param {string} label @param {string} text */
export function choose(label, text) {
  const list = field(label);
  const option = [...(list?.querySelectorAll("option") ?? [])].find((each) => each.value === text || tidy(each.text) === text);
  if (!list || !option) return false;
  option.selected = true;
  return list.dispatchEvent(new Event("change", { bubbles: true }));
}
