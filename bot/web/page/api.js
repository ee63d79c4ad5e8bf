import { part } from "./dom.js";
import { preference } from "./preferences.js";

const LONGEST_WAIT = 3000;

/** The server's refusal, in words to show. */
export class Refusal extends Error {
  /** @param {number} status @param {string} text @param {boolean} wasResent */
  constructor(status, text, wasResent) {
    super(text);
    this.status = status;
    this.wasResent = wasResent;
  }
}

/** The link's secret lives in the tab, so that the address can be copied without it. @param {string} key */
export function keepKey(key) {
  sessionStorage.setItem("key", key);
}

export function hasKey() {
  return sessionStorage.getItem("key") !== null;
}

/** @param {boolean} isOffline */
export function showOffline(isOffline) {
  part("#offline").hidden = !isOffline;
}

/** @param {number} millis */
export function pause(millis) {
  return new Promise((resolve) => setTimeout(resolve, millis));
}

/** @param {string} path @param {RequestInit} options */
export function request(path, options) {
  const headers = new Headers(options.headers);
  headers.set("Content-Type", "application/json");
  headers.set("Accept-Language", preference("language"));
  if (hasKey()) headers.set("Authorization", `Bearer ${sessionStorage.getItem("key")}`);
  return fetch(`api/${path}`, { ...options, headers });
}

/**
 * Asks until the server itself answers. Every try has the same key, so the request acts once.
 * @param {string} path
 * @param {RequestInit} options
 */
export async function insist(path, options) {
  const headers = { "Idempotency-Key": crypto.getRandomValues(new Uint32Array(4)).join("-") };
  for (let wait = 200, wasResent = false; ; wait = Math.min(2 * wait, LONGEST_WAIT), wasResent = true) {
    const response = await request(path, { ...options, headers }).catch(() => null);
    options.signal?.throwIfAborted();
    const isReached = response !== null && response.status < 502;
    showOffline(!isReached);
    if (isReached && response.ok) return response;
    if (isReached) {
      const body = await response.json().catch(() => ({}));
      throw new Refusal(
        response.status,
        body.error ?? `${response.status} ${response.statusText}`,
        wasResent,
      );
    }
    await pause(wait);
  }
}

/**
 * @template Answer
 * @param {string} path
 * @param {object | null} body Sent by POST, if there is one.
 * @param {AbortSignal} [signal]
 * @returns {Promise<Answer>}
 */
export async function ask(path, body, signal) {
  const response = await insist(
    path,
    body ? { method: "POST", body: JSON.stringify(body), signal } : { signal },
  );
  return response.json();
}

/**
 * Runs some work, and shows a refusal if it meets one. Work that was called off ends quietly.
 * @param {() => Promise<unknown>} work
 * @param {(text: string, refusal: Refusal) => void} show
 */
export async function attempt(work, show) {
  try {
    await work();
  } catch (error) {
    if (error instanceof Refusal) show(error.message, error);
    else if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
  }
}
