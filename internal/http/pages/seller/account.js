// The seller's bank account, and its connection.

import { get, post, refused, remove } from "../shared/api.js";
import { bankName, boot, t } from "../shared/text.js";
import { ask, button, field, h, spinner } from "../shared/ui.js";

/** @typedef {import("./main.js").Seller} Seller */

// A bank may take minutes to log in.
const connectSeconds = 360;

/** @param {Seller} seller */
function askConnect({ me, overview: { member }, reread }) {
  const login = h("input", { autocomplete: "off", autocapitalize: "none", spellcheck: "false" });
  const password = h("input", { type: "password", autocomplete: "off" });
  const progress = h("div", { class: "stack", role: "status" });
  const further = ["birthDate", "accountPassword", "withdrawAccountNo", "withdrawAccountPassword"].map((name) =>
    h("input", { name, type: name.endsWith("Password") ? "password" : "text", inputmode: "numeric", autocomplete: "off" }));
  const more = h("details", {}, h("summary", {}, t("seller.bank.further")), h("div", "stack",
    ...further.map((input) => field(t(`seller.bank.field.${input.name}`), input)), h("p", "hint", t("seller.bank.furtherKept"))));
  more.open = member.bankProblem === "ACCOUNT_REFUSED";
  const body = [h("p", "lead", t("seller.bank.lead")), field(t("seller.bank.login"), login), field(t("seller.bank.password"), password), more, progress];
  ask({ title: t("seller.bank.title", { bank: bankName(me.bankCode) }), body, yes: t("seller.bank.yes") }, async () => {
    progress.append(spinner(), h("p", "note info", t("seller.bank.connecting")));
    try {
      // Only once: a few wrong passwords lock the seller's bank login.
      const given = Object.fromEntries(further.map((input) => [input.name, input.value]));
      await post("/bank-connection", { loginId: login.value, password: password.value, ...given }, { tries: 1, seconds: connectSeconds });
    } catch (error) {
      more.open ||= refused(error, "BANK_ACCOUNT_REFUSED");
      // A proxy may give up on a slow bank while Dari carries on. The account's card then shows how it goes.
      if (!refused(error, "OFFLINE")) throw error;
      /** @type {Dari.Overview} */
      const { member: now } = await get("/overview");
      if (!now.bankConnecting && now.confirmMode !== "AUTO") throw error;
    } finally {
      progress.replaceChildren();
    }
    await reread();
  });
}

/** @param {Seller} seller */
export function accountCard(seller) {
  const { me, overview: { member }, reread } = seller;
  const automatic = member.confirmMode === "AUTO";
  const connectable = boot.banks[me.bankCode]?.connectable;
  return h("li", "panel stack",
    h("b", "sum", `${bankName(me.bankCode)} ${me.accountNumber}`),
    h("p", "hint", t(automatic ? "seller.bank.automatic" : connectable ? "seller.bank.manual" : "seller.bank.unsupported")),
    member.bankConnecting ? h("p", { class: "note info", role: "status" }, t("seller.bank.connecting"))
      : !!member.bankProblem && h("p", "note warn", t(`seller.bank.problem.${member.bankProblem}`)),
    automatic && button("plain small", t("seller.bank.disconnect"), () => remove("/bank-connection").then(reread)),
    !automatic && connectable && !member.bankConnecting && button("soft small", t("seller.bank.connect"), () => askConnect(seller)));
}
