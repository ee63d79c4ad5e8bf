import { Refusal, ask, attempt } from "./api.js";
import { fill, html, part } from "./dom.js";
import { adoptSettings, applyPreferences, isStorageBlocked } from "./preferences.js";
import { enter } from "./session.js";
import { showTurnInTab } from "./tab.js";
import { loadWords, t } from "./words.js";

/**
 * The first screen that fits an address is shown. Each is loaded when it is first needed.
 * @type {[fits: (route: URLSearchParams) => boolean, load: () => Promise<{ show: (stage: Stage) => Promise<unknown> }>][]}
 */
const SCREENS = [
  [(route) => route.get("view") === "editor", () => import("./screens/editor.js")],
  [
    (route) => route.get("view") === "analysis" || route.has("study") || route.has("shared"),
    () => import("./screens/analysis.js"),
  ],
  [(route) => route.get("view") === "rules", () => import("./screens/rules.js")],
  [(route) => route.get("view") === "retry", () => import("./screens/retry.js")],
  [(route) => route.has("lesson"), () => import("./screens/lesson.js")],
  [(route) => route.has("puzzle"), () => import("./screens/puzzle.js")],
  [(route) => route.has("game"), () => import("./screens/game.js")],
  [() => true, () => import("./screens/home.js")],
];

let leaving = new AbortController();

/** The language that the words were loaded in. */
let loaded = "";

/** @param {Session | null} session */
async function prepare(session) {
  if (session) adoptSettings(session);
  applyPreferences();
  if (loaded !== document.documentElement.lang) await loadWords();
  loaded = document.documentElement.lang;
  showTurnInTab(false);
  part("#offline").textContent = t("offline");
}

/** @returns {Promise<void>} */
async function navigate() {
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  const key = new URLSearchParams(location.hash.slice(1)).get("key");
  const open = async () => {
    if (key !== null || isStorageBlocked()) await prepare(null);
    if (isStorageBlocked()) throw new Refusal(0, t("storage-blocked"));
    if (key !== null) {
      history.replaceState(null, "", "#");
      history.replaceState(null, "", await enter(key));
    }
    /** @type {Session | null} */
    const session = await ask("session", null);
    await prepare(session);
    if (session && Object.keys(localStorage).some((name) => name.startsWith("analysis ")))
      await (await import("./analysis/browser-storage.js")).moveToStudies();
    signal.throwIfAborted();
    const route = new URLSearchParams(location.hash.slice(1));
    const screen = await SCREENS.filter(([fits]) => fits(route))[0][1]();
    signal.throwIfAborted();
    scrollTo(0, 0);
    fill(part("#spoken"));
    await screen.show({ session, route, signal });
  };
  await attempt(open, async (text) => {
    await prepare(null);
    const home = html("a", { className: "button", href: "#view=home" }, t("home"));
    fill(
      part("main"),
      html(
        "div",
        { className: "page stack" },
        html("h1", {}, t("title")),
        html("p", { role: "alert" }, text),
        home,
      ),
    );
  });
}

history.scrollRestoration = "manual";
addEventListener("hashchange", navigate);
void navigate();
