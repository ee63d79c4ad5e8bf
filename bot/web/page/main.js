import { Refusal, ask, attempt, hasKey, keepKey } from "./api.js";
import { button, drawing, fill, html, part } from "./dom.js";
import { adoptSettings, applyPreferences } from "./preferences.js";
import { showAnalysis } from "./screens/analysis.js";
import { showEditor } from "./screens/editor.js";
import { showGame } from "./screens/game.js";
import { showHome } from "./screens/home.js";
import { showLesson } from "./screens/lesson.js";
import { showPuzzle } from "./screens/puzzle.js";
import { showSettings } from "./settings.js";
import { showTurnInTab } from "./tab.js";
import { loadWords, t, words } from "./words.js";

let leaving = new AbortController();

/** `null` for someone with no link, who can still move pieces about. */
async function openSession() {
  try {
    return /** @type {Session} */ (await ask("session", null));
  } catch (error) {
    if (error instanceof Refusal && error.status === 401 && !hasKey()) return null;
    throw error;
  }
}

/** @param {Session | null} session */
async function dress(session) {
  if (session) adoptSettings(session);
  applyPreferences();
  if (words.colors.length === 0) await loadWords();
  showTurnInTab(false);
  part("#offline").textContent = t("offline");
  fill(
    part("header"),
    html("a", { href: "#" }, drawing("wk"), t("title")),
    button(t("settings"), () => showSettings(session)),
  );
}

/** @param {Stage} stage @param {boolean} isFromLink */
function show(stage, isFromLink) {
  const { session, route } = stage;
  const game = Number(route.get("game") ?? session?.game);
  if (route.get("view") === "editor") return showEditor(stage);
  if (route.get("view") === "analysis" || !session) return showAnalysis(stage, null);
  if (route.has("lesson")) return showLesson(stage);
  if (route.has("puzzle")) return showPuzzle(stage);
  if (game) return showGame(stage, game);
  return isFromLink && session.opening ? showAnalysis(stage, session.opening) : showHome(stage);
}

/** @returns {Promise<void>} */
async function navigate() {
  leaving.abort();
  const { signal } = (leaving = new AbortController());
  const route = new URLSearchParams(location.hash.slice(1));
  const key = route.get("key");
  if (key !== null) {
    keepKey(key);
    route.delete("key");
    history.replaceState(null, "", `#${route}`);
  }
  const open = async () => {
    const session = await openSession();
    await dress(session);
    signal.throwIfAborted();
    await show({ session, route, signal }, key !== null);
  };
  await attempt(open, async (text, refusal) => {
    // A dead link is not to stand in the way of a shared position.
    if (refusal.status === 401 && route.has("view") && hasKey()) {
      sessionStorage.clear();
      return navigate();
    }
    await dress(null);
    fill(part("main"), html("p", { className: "page", role: "alert" }, text));
  });
}

addEventListener("hashchange", navigate);
await navigate();
