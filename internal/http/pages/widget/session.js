// Who the buyer is.

import { Refusal, get } from "../shared/api.js";
import { brand, requirePartner } from "../shared/ui.js";

export async function signIn() {
  /** @type {Dari.Session} */
  const session = await get("/session");
  requirePartner(session.partnerCode);
  brand(session.partnerName);
  return session;
}

/** The open order that stood in the way of a new one. Any other error is thrown on. @param {unknown} error */
export function orderInTheWay(error) {
  if (error instanceof Refusal && error.problem.activeOrder) return error.problem.activeOrder.code;
  throw error;
}
