// Embeds Dari's widget where the script tag stands:
//
//   <script src="https://dari.example/widgets/embed.js" data-partner="ptn_…" data-token="…"></script>
//
// The frame then fires "dari:change" events, which bubble.
(() => {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const { partner, token, order, link, lang } = script.dataset;
  if (!link && !(partner && token)) throw new Error("Dari's widget needs data-partner and data-token, or data-link");

  const path = link ? `matching-links/${link}` : order ? `p2p/order/${order}` : "p2p";
  const address = new URL(path, script.src);
  if (partner) address.searchParams.set("partner", partner);
  if (lang) address.searchParams.set("lang", lang);
  address.hash = token ?? "";

  const frame = document.createElement("iframe");
  frame.src = address.href;
  frame.className = "dari-widget";
  frame.title = lang === "en" ? "Buy USDT" : "USDT 구매";
  frame.allow = "clipboard-write";
  frame.style.cssText = "display:block;width:100%;max-width:480px;height:740px;max-height:100dvh;border:0";
  // A browser may give a frame no storage, so this page keeps what a link needs to find its order again.
  const memory = `dari:${link}`;
  try {
    frame.name = (link && sessionStorage.getItem(memory)) || "";
  } catch {}
  script.after(frame);

  addEventListener("message", (event) => {
    if (event.source !== frame.contentWindow || event.origin !== address.origin) return;
    if (event.data?.type === "dari:change") frame.dispatchEvent(new CustomEvent("dari:change", { detail: event.data.order, bubbles: true }));
    try {
      if (event.data?.type === "dari:remember") sessionStorage.setItem(memory, event.data.text);
    } catch {}
  });
})();
