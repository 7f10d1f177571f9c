// Conveniences only: every page works without this script.

// A page that a form's POST drew takes its own address back, so that a reload sends nothing again.
const { page, copied = "", copyThis } = document.body.dataset;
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
      prompt(copyThis, text); // a page without TLS has no clipboard
      return;
    }
    button.textContent = copied;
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

// On a phone each row is a card, in which a cell shows the heading of its column.
for (const table of /** @type {NodeListOf<HTMLTableElement>} */ (document.querySelectorAll(".table > table:has(thead)"))) {
  const headings = [...(table.tHead?.rows[0].cells ?? [])].map((cell) => (cell.querySelector(".unseen") ? "" : cell.textContent.trim()));
  for (const cell of table.querySelectorAll("td:not(.empty)")) {
    const value = document.createElement("div");
    value.append(...cell.childNodes);
    cell.append(value);
    cell.setAttribute("data-label", headings[/** @type {HTMLTableCellElement} */ (cell).cellIndex] ?? "");
    cell.classList.toggle("blank", !value.textContent.trim());
  }
}
