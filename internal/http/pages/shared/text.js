// Words and figures, in the page's language.

/** @type {Dari.Boot} */
export const boot = JSON.parse(document.getElementById("boot")?.textContent ?? "");

export const language = document.documentElement.lang;

/** @param {string} key @param {Record<string, string | number>} [values] */
export function t(key, values = {}) {
  const text = boot.words[key];
  if (text === undefined) console.error(`no words for ${key}`);
  return (text ?? "").replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** Separates thousands without ever making a float. @param {string | number} figure */
export const grouped = (figure) => String(figure).replace(/^\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ","));

/** @param {number} krw */
export const won = (krw) => t("page.won", { amount: grouped(krw) });

/** @param {string} rate won for one USDT */
export const price = (rate) => t("page.won", { amount: grouped(rate) });

/** @param {string} figure */
export const usdt = (figure) => `${grouped(figure.replace(/\.0+$|(\.\d*?)0+$/, "$1"))} USDT`;

/** Whether a decimal figure is above zero. @param {string} figure */
export const some = (figure) => /[1-9]/.test(figure);

/** @param {string} time */
export const when = (time) => new Date(time).toLocaleString(language, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });

/** @param {string} code */
export const bankName = (code) => boot.banks[code]?.name ?? code;

/** @param {Dari.AccountHint} account */
export const accountName = (account) => `${bankName(account.bankCode)} ···${account.lastDigits}`;
