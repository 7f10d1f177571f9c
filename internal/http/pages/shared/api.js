// Calls to Dari, and the stream that keeps a page current.

import { onWake, tellNews } from "./clock.js";
import { boot, t, won } from "./text.js";

/** Where the calls go, and as whom. */
export const caller = { base: "", token: "" };

export class Refusal extends Error {
  /** @param {Dari.Problem} problem */
  constructor(problem, retrySeconds = 0) {
    super(problem.code);
    this.problem = problem;
    this.retrySeconds = retrySeconds;
  }
}

/** Says in plain words what went wrong, and then what to do. @param {unknown} error */
export function explain(error) {
  if (!(error instanceof Refusal)) console.error(error);
  const { problem, retrySeconds } = error instanceof Refusal ? error : new Refusal({ code: "INTERNAL" });
  const spent = (problem.maxKrw ?? 0) < (problem.minKrw ?? 0);
  const key = [`${problem.code}.${spent ? "spent" : problem.field}`, problem.code].find((each) => `error.${each}` in boot.words) ?? "INTERNAL";
  const values = {
    min: won(problem.minKrw ?? 0), max: won(problem.maxKrw ?? 0), left: won(problem.remainingKrw ?? 0),
    amount: won(problem.activeOrder?.amountKrw ?? 0), minutes: Math.ceil(retrySeconds / 60),
  };
  return [t(`error.${key}`, values), `advice.${key}` in boot.words ? t(`advice.${key}`, values) : ""];
}

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** @param {string} path @param {RequestInit} init */
async function send(path, init) {
  const headers = new Headers(init.headers);
  if (caller.token) headers.set("Authorization", `Bearer ${caller.token}`);
  const reply = await fetch(caller.base + path, { ...init, headers });
  if (reply.ok) return reply;
  // What is not JSON comes from a proxy, which cannot know whether Dari acted.
  throw new Refusal(await reply.json(), Number(reply.headers.get("Retry-After")));
}

/**
 * Tries again when no answer comes, which the Idempotency-Key makes safe.
 * @param {string} path @param {RequestInit} init @param {{tries?: number, seconds?: number}} [how] @returns {Promise<any>}
 */
async function request(path, init, { tries = 3, seconds = init.body instanceof File ? 120 : 30 } = {}) {
  const limit = new AbortController();
  const timer = setTimeout(() => limit.abort(), seconds * 1000);
  try {
    return await (await send(path, { ...init, signal: limit.signal })).json();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    if (tries === 1 || limit.signal.aborted) throw new Refusal({ code: "OFFLINE" });
    await pause(700);
    return request(path, init, { tries: tries - 1, seconds });
  } finally {
    clearTimeout(timer);
  }
}

/** @param {string} path */
export const get = (path) => request(path, {});

/** @param {string} path */
export const remove = (path) => request(path, { method: "DELETE" });

/** @param {string} path @param {object} [body] @param {{key?: string, tries?: number, seconds?: number}} [how] */
export function post(path, body = {}, { key = newKey(), ...how } = {}) {
  const file = body instanceof File;
  const headers = { "Idempotency-Key": key, "Content-Type": file ? "application/octet-stream" : "application/json" };
  return request(path, { method: "POST", headers, body: file ? body : JSON.stringify(body) }, how);
}

/** @param {Dari.Case} kase */
export const casePath = ({ kind, code }) => `/${kind.toLowerCase().replace("_", "-")}s/${code}`;

/** Saves a file. A plain link could not, since it would not carry the token. @param {string} path @param {string} name */
export async function download(path, name) {
  const content = await send(path, {}).then((reply) => reply.blob()).catch((error) => {
    throw error instanceof Refusal ? error : new Refusal({ code: "OFFLINE" });
  });
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(content), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Whether an error is one of these refusals. @param {unknown} error @param {string[]} codes */
export const refused = (error, ...codes) => error instanceof Refusal && codes.includes(error.problem.code);

// Dari sends a heartbeat every three seconds. A slow line gets longer to connect than to be heard.
const silenceMs = 5000;
const connectMs = 15_000;
const graceMs = 2000;

/**
 * Hands over each state of a stream, and opens it again whenever it ends, falls silent or may have
 * slept. While the page may be out of date, a banner shows the warning. Returns how to stop.
 * @param {string} path @param {string} warning
 * @param {(state: any) => void} receive @param {(refusal: unknown) => void} giveUp
 */
export function watch(path, warning, receive, giveUp) {
  const banner = /** @type {HTMLElement} */ (document.getElementById("offline"));
  let line = new AbortController();
  let [failures, timer, doubt] = [0, 0, 0];

  const suspect = () => (doubt ||= setTimeout(() => (banner.textContent = warning), graceMs));
  const trust = () => {
    clearTimeout(doubt);
    [failures, doubt, banner.textContent] = [0, 0, ""];
  };
  /** @param {number} ms */
  const reopenIn = (ms) => {
    clearTimeout(timer);
    timer = setTimeout(open, ms);
  };
  const stop = () => {
    line.abort();
    clearTimeout(timer);
    stopWaking();
    trust();
  };

  async function open() {
    line.abort();
    const { signal } = (line = new AbortController());
    suspect();
    reopenIn(connectMs);
    try {
      const reply = await send(path, { signal });
      const reader = /** @type {ReadableStream<Uint8Array>} */ (reply.body).getReader();
      const decoder = new TextDecoder();
      for (let text = "", chunk; !(chunk = await reader.read()).done && !signal.aborted; ) {
        reopenIn(silenceMs);
        const events = (text + decoder.decode(chunk.value, { stream: true })).split("\n\n");
        text = events.pop() ?? "";
        const latest = events.filter((event) => event.startsWith("data:")).pop();
        if (!latest) continue;
        trust();
        queueMicrotask(() => receive(JSON.parse(latest.slice(5))));
        queueMicrotask(tellNews);
      }
    } catch (error) {
      if (refused(error, "UNAUTHORIZED", "NOT_FOUND")) {
        stop();
        giveUp(error);
      }
    }
    if (signal.aborted) return;
    suspect();
    // The jitter keeps a restarted server's pages from all returning at once.
    reopenIn(Math.min(5000, 250 * 2 ** failures++) * (0.5 + Math.random()));
  }

  const stopWaking = onWake(open);
  open();
  return stop;
}
