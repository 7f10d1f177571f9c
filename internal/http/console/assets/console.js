// Conveniences only: every page works without this script.

// A page that a form's POST drew takes its own address back, so that a reload sends nothing again.
const page = document.body.dataset.page;
if (page) history.replaceState(null, "", page);

/** @type {Set<HTMLFormElement>} */
const sent = new Set();
addEventListener("pageshow", () => sent.clear());

// The second half of a double click would replace the reply that shows a new secret.
document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (form.method !== "post") return;
  const question = event.submitter?.dataset.confirm;
  if (sent.has(form) || (question && !confirm(question))) {
    event.preventDefault();
    return;
  }
  sent.add(form);
  setTimeout(() => sent.delete(form), 5000);
});

for (const button of /** @type {NodeListOf<HTMLButtonElement>} */ (document.querySelectorAll("[data-copy]"))) {
  const label = button.textContent;
  button.ariaLive = "polite";
  button.addEventListener("click", async () => {
    const text = button.dataset.copy ?? "";
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      prompt("Copy this:", text); // a page without TLS has no clipboard
      return;
    }
    button.textContent = "Copied";
    setTimeout(() => (button.textContent = label), 1500);
  });
}

document.addEventListener("keydown", (event) => {
  const search = /** @type {HTMLInputElement | null} */ (document.querySelector("[type=search]"));
  if (event.key === "/" && search && !document.activeElement?.matches("input, textarea, select")) {
    event.preventDefault();
    search.select();
  }
});
