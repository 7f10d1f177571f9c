import type { Client } from "openapi-fetch";
import type { components, paths } from "./dari.js";

export type * from "./dari.js";
export type Schemas = components["schemas"];

/** A client of the Dari at baseUrl, which sends an API key or a token. */
export function connect(baseUrl: string, credential: string): Client<paths>;

/** Dari refused the request. Program against problem.code. */
export class Refusal extends Error {
  constructor(problem: Schemas["Problem"]);
  problem: Schemas["Problem"];
}

/** Takes what a method of the client returns, and gives the reply's object or throws a Refusal. */
export function read<T>(call: Promise<{ data?: T; response: Response }>): Promise<T>;
