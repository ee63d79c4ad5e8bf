import { Refusal, insist, pause, request, showOffline } from "../api.js";

/** The server sends something every 15 seconds. */
const SILENCE = 40_000;
const PRESENCE_PAUSE = 5_000;

/**
 * Hands on every state of a game until the signal aborts, through any number of lost connections.
 * @param {number} id
 * @param {AbortSignal} signal
 * @param {(state: GameState) => void} onState
 */
export async function follow(id, signal, onState) {
  for (;;) {
    const dead = new AbortController();
    let watchdog = 0;
    const expectMore = () => {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => dead.abort(), SILENCE);
    };
    // A phone that wakes up has lost its connections without knowing it.
    addEventListener("online", () => dead.abort(), { signal: dead.signal });
    addEventListener("offline", () => dead.abort(), { signal: dead.signal });
    try {
      expectMore();
      const response = await insist(`games/${id}/events`, { signal: AbortSignal.any([signal, dead.signal]) });
      for await (const event of events(response)) {
        expectMore();
        if (event.startsWith("data:")) onState(JSON.parse(event.slice("data:".length)));
      }
    } catch (error) {
      if (error instanceof Refusal && error.status !== 429 && error.status < 500) throw error;
      if (error instanceof Refusal) await pause(3000);
    } finally {
      clearTimeout(watchdog);
      dead.abort();
    }
    signal.throwIfAborted();
    showOffline(true);
    await pause(300);
  }
}

/** EventSource could not send the link's secret in a header. @param {Response} response */
async function* events(response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  for (let buffer = "", chunk = await reader?.read(); chunk && !chunk.done; chunk = await reader?.read()) {
    const parts = (buffer + chunk.value).split("\n\n");
    buffer = parts.pop() ?? "";
    yield* parts;
  }
}

/** Tells the server while the page is in use, so that the chat need not ping. @param {number} id @param {AbortSignal} signal */
export function reportPresence(id, signal) {
  let lastUse = -Infinity;
  const report = (/** @type {boolean} */ visible) => {
    if (visible && performance.now() - lastUse < PRESENCE_PAUSE) return;
    lastUse = visible ? performance.now() : -Infinity;
    const options = { method: "POST", body: JSON.stringify({ visible }), keepalive: true };
    request(`games/${id}/presence`, options).catch(() => (lastUse = -Infinity));
  };
  for (const kind of ["pointerdown", "keydown", "visibilitychange"]) {
    document.addEventListener(kind, () => report(!document.hidden), { signal });
  }
  report(!document.hidden);
}
