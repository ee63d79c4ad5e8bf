import { Refusal, ask, attempt, hasKey, keepKey } from "./api.js";
import { fill, html, part } from "./dom.js";
import { adoptSettings, applyPreferences } from "./preferences.js";
import { hrefOf } from "./route.js";
import { showTurnInTab } from "./tab.js";
import { loadWords, t, words } from "./words.js";

/**
 * The first screen that fits an address is shown. Each is loaded when it is first needed.
 * @type {[fits: (route: URLSearchParams) => boolean, load: () => Promise<{ show: (stage: Stage) => Promise<unknown> }>][]}
 */
const SCREENS = [
  [(route) => route.get("view") === "editor", () => import("./screens/editor.js")],
  [(route) => route.get("view") === "analysis", () => import("./screens/analysis.js")],
  [(route) => route.get("view") === "rules", () => import("./screens/rules.js")],
  [(route) => route.get("view") === "retry", () => import("./screens/retry.js")],
  [(route) => route.has("lesson"), () => import("./screens/lesson.js")],
  [(route) => route.has("puzzle"), () => import("./screens/puzzle.js")],
  [(route) => route.has("game"), () => import("./screens/game.js")],
  [() => true, () => import("./screens/home.js")],
];

let leaving = new AbortController();

/** Returns `null` for someone with no link, who can still read the rules and move pieces about. */
async function openSession() {
  try {
    return /** @type {Session} */ (await ask("session", null));
  } catch (error) {
    if (error instanceof Refusal && error.status === 401 && !hasKey()) return null;
    throw error;
  }
}

/** @param {Session | null} session */
async function prepare(session) {
  if (session) adoptSettings(session);
  applyPreferences();
  if (words.colors.length === 0) await loadWords();
  showTurnInTab(false);
  part("#offline").textContent = t("offline");
}

/** An address with nothing but a secret leads to what that opens. @param {Session | null} session @param {boolean} isFromLink */
function placeOfLink(session, isFromLink) {
  if (session?.game && (isFromLink || !session.isSignedIn)) return hrefOf({ game: String(session.game) });
  return session?.opening && isFromLink ? hrefOf({ view: "analysis", of: "link" }) : "#";
}

/** @returns {Promise<void>} */
async function navigate() {
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  const asked = new URLSearchParams(location.hash.slice(1));
  const key = asked.get("key");
  if (key !== null) {
    keepKey(key);
    asked.delete("key");
    history.replaceState(null, "", `#${asked}`);
  }
  const open = async () => {
    const session = await openSession();
    await prepare(session);
    signal.throwIfAborted();
    if (location.hash === "") history.replaceState(null, "", placeOfLink(session, key !== null));
    const route = new URLSearchParams(location.hash.slice(1));
    const screen = await SCREENS.filter(([fits]) => fits(route))[0][1]();
    signal.throwIfAborted();
    if (session?.maySignIn && key !== null)
      void import("./sign-in.js").then(({ offerSignIn }) => offerSignIn(session));
    scrollTo(0, 0);
    await screen.show({ session, route, signal });
  };
  await attempt(open, async (text, { status }) => {
    // The tab's old link is not to stand in the way of a shared position, or of a signed-in browser's other games.
    if (hasKey() && key === null && (status === 401 ? asked.has("view") : status === 403)) {
      keepKey(null);
      return navigate();
    }
    await prepare(null);
    const home = html(
      "a",
      { className: "button", href: "#view=home", onclick: () => keepKey(null) },
      t("home"),
    );
    const told = status === 401 && !hasKey() ? t("not-signed-in") : text;
    fill(
      part("main"),
      html(
        "div",
        { className: "page stack" },
        html("h1", {}, t("title")),
        html("p", { role: "alert" }, told),
        home,
      ),
    );
  });
}

history.scrollRestoration = "manual";
addEventListener("hashchange", navigate);
void navigate();
