import { Refusal, childOf, insist, onWaking, pause, request, showOffline } from "../api.js";

/** The server sends something every 15 seconds. */
const SILENCE = 25_000;
const PRESENCE_PAUSE = 5_000;
/** Over HTTP/1.1 a browser opens six connections to a site, and a move needs one. Further tabs ask now and then. */
const MOST_STREAMS = 3;
const POLL_PAUSE = 2_000;

/** Keeps count of the tabs that have been used more recently than this one. */
class Tabs {
  id = Math.random();
  /** @type {Set<number>} */
  newer = new Set();
  channel = new BroadcastChannel("streams");

  /** @param {() => void} onCrowded @param {AbortSignal} signal */
  constructor(onCrowded, signal) {
    this.channel.onmessage = ({ data: { id, isOpen } }) => {
      const couldStream = this.mayStream;
      if (isOpen) this.newer.add(id);
      else this.newer.delete(id);
      if (couldStream && !this.mayStream) onCrowded();
    };
    const leave = () => this.channel.postMessage({ id: this.id, isOpen: false });
    addEventListener("pagehide", leave, { signal });
    addEventListener("pointerdown", () => this.claim(), { signal });
    signal.addEventListener("abort", () => {
      leave();
      this.channel.close();
    });
    this.claim();
  }

  claim() {
    this.newer.clear();
    this.channel.postMessage({ id: this.id, isOpen: true });
  }

  get mayStream() {
    return this.newer.size < MOST_STREAMS;
  }
}

/**
 * Hands on every state of a game until the signal aborts, through any number of lost connections.
 * @param {number} id
 * @param {AbortSignal} signal
 * @param {(state: GameState) => void} onState
 */
export async function follow(id, signal, onState) {
  let line = childOf(signal);
  /** Whether the page itself ended the line, which is then no sign of being offline. @type {boolean} */
  let isHungUp;
  const hangUp = () => {
    isHungUp = true;
    line.abort();
  };
  const tabs = new Tabs(hangUp, signal);
  onWaking(() => {
    tabs.claim();
    hangUp();
  }, signal);
  addEventListener("offline", () => line.abort(), { signal });
  for (;;) {
    line = childOf(signal);
    isHungUp = false;
    let watchdog = setTimeout(() => line.abort(), SILENCE);
    try {
      for await (const event of events(await insist(`games/${id}/events`, { signal: line.signal }))) {
        clearTimeout(watchdog);
        watchdog = setTimeout(() => line.abort(), SILENCE);
        if (event.startsWith("data:")) onState(JSON.parse(event.slice("data:".length)));
        if (!tabs.mayStream) hangUp();
      }
    } catch (error) {
      if (error instanceof Refusal && error.status !== 429 && error.status < 500) throw error;
      if (error instanceof Refusal) await pause(3000);
    } finally {
      clearTimeout(watchdog);
      line.abort();
    }
    signal.throwIfAborted();
    if (!isHungUp) showOffline(true);
    for (let waited = 0; !tabs.mayStream && waited < POLL_PAUSE; waited += 100) await pause(100);
    if (!isHungUp) await pause(300);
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
