import { part } from "./dom.js";
import { preference } from "./preferences.js";

const LONGEST_WAIT = 3000;

/** The server's refusal, in words to show. */
export class Refusal extends Error {
  /** @param {number} status @param {string} text */
  constructor(status, text) {
    super(text);
    this.status = status;
  }
}

/** The secret of the link for watching that is open, if any. It names no user, and can change nothing. */
export function watchKey() {
  return new URLSearchParams(location.hash.slice(1)).get("watch") ?? "";
}

/** @param {boolean} isOffline */
export function showOffline(isOffline) {
  part("#offline").hidden = !isOffline;
  document.body.classList.toggle("offline", isOffline);
}

/** @param {number} millis */
export function pause(millis) {
  return new Promise((resolve) => setTimeout(resolve, millis));
}

/** A controller that also aborts when `parent` does. @param {AbortSignal | null} [parent] */
export function childOf(parent) {
  const child = new AbortController();
  if (parent?.aborted) child.abort();
  parent?.addEventListener("abort", () => child.abort(), { signal: child.signal });
  return child;
}

/** A phone that wakes up has lost its connections without knowing it. @param {() => void} act @param {AbortSignal} signal */
export function onWaking(act, signal) {
  const wake = () => document.hidden || act();
  addEventListener("online", wake, { signal });
  addEventListener("pageshow", (event) => event.persisted && wake(), { signal });
  document.addEventListener("visibilitychange", wake, { signal });
}

/** @param {string} path @param {RequestInit} options */
export async function request(path, options) {
  const headers = new Headers(options.headers);
  headers.set("Content-Type", "application/json");
  headers.set("Accept-Language", preference("language"));
  if (watchKey()) headers.set("Authorization", `Bearer ${encodeURIComponent(watchKey())}`);
  const response = await fetch(`api/${path}`, { ...options, headers });
  const version = response.headers.get("x-page-version");
  if (version !== null && version !== document.documentElement.dataset.version) location.reload();
  return response;
}

/**
 * Asks until the server itself answers. Every try has the same key, so the request acts once.
 * @param {string} path
 * @param {RequestInit} options
 * @param {number} [patience] After so many milliseconds without an answer, it tries again.
 */
export async function insist(path, options, patience) {
  const headers = { "Idempotency-Key": crypto.getRandomValues(new Uint32Array(4)).join("-") };
  for (let wait = 200; ; wait = Math.min(2 * wait, LONGEST_WAIT)) {
    const timed = patience ? childOf(options.signal) : null;
    const timer = timed ? setTimeout(() => timed.abort(), patience) : 0;
    const response = await request(path, {
      ...options,
      headers,
      signal: timed?.signal ?? options.signal,
    }).catch(() => null);
    clearTimeout(timer);
    options.signal?.throwIfAborted();
    const isReached = response !== null && response.status < 502;
    showOffline(!isReached);
    if (isReached && response.ok) return response;
    if (isReached) {
      const body = await response.json().catch(() => ({}));
      throw new Refusal(response.status, body.error ?? `${response.status} ${response.statusText}`);
    }
    await pause(wait);
  }
}

/**
 * @template Answer
 * @param {string} path
 * @param {object | null} body Sent by POST, if there is one.
 * @param {AbortSignal} [signal]
 * @param {number} [patience]
 * @returns {Promise<Answer>}
 */
export async function ask(path, body, signal, patience) {
  const options = body ? { method: "POST", body: JSON.stringify(body), signal } : { signal };
  return (await insist(path, options, patience)).json();
}

/**
 * Runs some work, and shows a refusal if it meets one. Work that was called off ends quietly.
 * @param {() => Promise<unknown>} work
 * @param {(text: string, refusal: Refusal) => unknown} show
 */
export async function attempt(work, show) {
  try {
    await work();
  } catch (error) {
    if (error instanceof Refusal) await show(error.message, error);
    else if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
  }
}

/** A second tap within so many milliseconds is part of the first. */
export const DOUBLE_TAP = 450;
/** @type {Set<string>} */
const underWay = new Set();

/** Does some work, unless the same is under way or has only just been done. @param {string} name @param {() => Promise<unknown>} work */
export async function once(name, work) {
  if (underWay.has(name)) return;
  underWay.add(name);
  const soon = pause(DOUBLE_TAP);
  await work().finally(() => soon.then(() => underWay.delete(name)));
}
