// Settles one trade between two users of a funded partner. Run it against `dari demo`:
//
//   node -e 'import("./example.js").then(m => m.trade(...process.argv.slice(1)))' URL API_KEY
import { connect, read, Refusal } from "dari-client";

/**
 * @param {string} url
 * @param {string} apiKey
 */
export async function trade(url, apiKey) {
  const shop = connect(url, apiKey);
  const newKey = () => ({ header: { "Idempotency-Key": crypto.randomUUID() } });

  await read(shop.PUT("/api/partner/members/{partnerUserId}", {
    params: { path: { partnerUserId: "ts-seller" } },
    body: { name: "홍길동", bankCode: "0088", accountNumber: "110-123-456789" },
  }));
  await read(shop.POST("/api/partner/p2p/withdraw-orders", { params: newKey(), body: { partnerUserId: "ts-seller", amountKrw: 140_000 } }));

  const buy = () => read(shop.POST("/api/partner/p2p/deposit-orders", {
    params: newKey(),
    body: { partnerUserId: "ts-buyer", payerName: "김민수", amountKrw: 140_000 },
  }));
  const order = await buy();
  await buy().catch((error) => {
    if (!(error instanceof Refusal)) throw error;
    console.log(`${error.problem.code} ${error.problem.activeOrder?.amountKrw}`);
  });

  for (const { code } of order.legs) {
    await read(shop.POST("/api/partner/p2p/legs/{code}/transfer-done", { params: { path: { code } } }));
    await read(shop.POST("/api/partner/p2p/legs/{code}/confirm", { params: { path: { code } } }));
  }
  const closed = await read(shop.GET("/api/partner/p2p/deposit-orders/{code}", { params: { path: { code: order.code } } }));
  console.log(closed.status, closed.creditedUsdt);
}
