// The seller's bank account, and its connection.

import { post, remove } from "../shared/api.js";
import { bankName, boot, t } from "../shared/text.js";
import { ask, button, field, h, spinner } from "../shared/ui.js";

/** @typedef {import("./main.js").Seller} Seller */

// A bank may take minutes to log in.
const connectSeconds = 360;

/** @param {Seller} seller */
function askConnect({ me, reread }) {
  const login = h("input", { autocomplete: "off", autocapitalize: "none", spellcheck: "false" });
  const password = h("input", { type: "password", autocomplete: "off" });
  const progress = h("div", { class: "stack", role: "status" });
  const body = [h("p", "lead", t("seller.bank.lead")), field(t("seller.bank.login"), login), field(t("seller.bank.password"), password), progress];
  ask({ title: t("seller.bank.title", { bank: bankName(me.bankCode) }), body, yes: t("seller.bank.yes") }, async () => {
    progress.append(spinner(), h("p", "note info", t("seller.bank.connecting")));
    try {
      // Only once: a few wrong passwords lock the seller's bank login.
      await post("/bank-connection", { loginId: login.value, password: password.value }, { tries: 1, seconds: connectSeconds });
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
    automatic && button("plain small", t("seller.bank.disconnect"), () => remove("/bank-connection").then(reread)),
    !automatic && connectable && button("soft small", t("seller.bank.connect"), () => askConnect(seller)));
}
