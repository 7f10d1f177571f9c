import createClient from "openapi-fetch";

export function connect(baseUrl, credential) {
  return createClient({ baseUrl, headers: { Authorization: `Bearer ${credential}` } });
}

export class Refusal extends Error {
  constructor(problem) {
    super(`${problem.code}: ${problem.detail ?? problem.title}`);
    this.problem = problem;
  }
}

export async function read(call) {
  const { data, error, response } = await call;
  if (response.ok) return data;
  // A reply with no code is a proxy's.
  throw error?.code ? new Refusal(error) : new Error(`dari: HTTP ${response.status}`);
}
