import { ask, attempt, onWaking } from "../api.js";
import { drawDiagram } from "../board/diagram.js";
import { controlButton, iconButton, primaryButton } from "../controls.js";
import { button, drawing, fill, html, part, row } from "../dom.js";
import { exportButton, studyList } from "../home/studies.js";
import { GameTile, challengeLine, finishedLine, section, timeAway } from "../home/sections.js";
import { go } from "../route.js";
import { showSettings } from "../settings.js";
import { inform, menu, sheet } from "../sheet.js";
import { showTurnInTab } from "../tab.js";
import { loadLabels, t } from "../words.js";
import { showNewGame } from "./new-game.js";

const REFRESH_SECONDS = 4;

/** @param {Stage} stage */
export async function show(stage) {
  await loadLabels("homepage");
  const screen = new HomeScreen(stage);
  await Promise.all([screen.refresh(), screen.offerPractice()]);
  if (!screen.home?.live.length) await screen.introduce();
  stage.signal.throwIfAborted();
  fill(part("main"), screen.element);
  const refresh = () =>
    attempt(
      () => screen.refresh(),
      () => location.reload(),
    );
  let seconds = 0;
  const timer = setInterval(() => {
    screen.tick();
    if (++seconds % REFRESH_SECONDS === 0 && !document.hidden) void refresh();
  }, 1000);
  stage.signal.addEventListener("abort", () => clearInterval(timer));
  onWaking(refresh, stage.signal);
}

class HomeScreen {
  /** It is `null` for a visitor who is not signed in. @type {Home | null} */
  home = null;
  receivedAt = 0;
  isRefreshing = false;
  intro = html("section", { className: "intro" });
  games = html("div", { className: "games" });
  gamesSection = section(t("your-games"), this.games);
  search = html("div");
  challenges = html("div");
  practice = html("div", { className: "stack", hidden: true });
  studies = html("div", {}, studyList([]));
  records = html("div", { className: "stack wide" });
  /** @type {Map<string, GameTile>} */
  tiles = new Map();
  /** What each part was last drawn from. @type {Map<HTMLElement, string>} */
  drawnFrom = new Map();

  /** @param {Stage} stage */
  constructor({ session, signal }) {
    this.session = session;
    this.signal = signal;
    /** @type {(Control | null)[]} */
    const places = [
      session?.isLocal === false
        ? { icon: "person", label: t("find-opponent"), act: () => this.choosePace() }
        : null,
      session && { icon: "play", label: t("new-game"), act: () => showNewGame(session.isLocal, null) },
      session && { icon: "ladder", label: t("ladder"), act: () => this.climb() },
      session && { icon: "crown", label: t("lessons"), act: () => this.chooseLesson("lessons") },
      session && { icon: "graph", label: t("strategy"), act: () => this.chooseLesson("strategy") },
      session && { icon: "target", label: t("puzzles"), act: () => this.choosePuzzle() },
      { icon: "book", label: t("rules"), act: () => go({ view: "rules" }) },
      { icon: "search", label: t("analysis"), act: () => go({ view: "analysis" }) },
      { icon: "edit", label: t("editor"), act: () => go({ view: "editor" }) },
    ];
    this.gamesSection.hidden = true;
    this.element = html(
      "div",
      { className: "page stack wide" },
      html(
        "header",
        {},
        html("h1", {}, drawing("side-1", "wk"), " ", t("title")),
        session &&
          iconButton({ icon: "plus", label: t("start-game"), act: () => showNewGame(session.isLocal, null) }),
        iconButton({ icon: "settings", label: t("settings"), act: () => showSettings(session) }),
      ),
      this.search,
      this.intro,
      this.gamesSection,
      this.challenges,
      this.practice,
      html("nav", { className: "places" }, ...places.map((place) => place && controlButton(place))),
      this.studies,
      this.records,
      session ? exportButton() : html("p", { className: "faint" }, t("not-signed-in")),
      html("p", { className: "faint" }, t("credit")),
    );
  }

  /** Shows the game itself, and the one thing to do next. */
  async introduce() {
    const { frame } = /** @type {LineEnd} */ (
      await ask("line", { acts: ["e2e4", "e15e13", "e4e5"] }, this.signal)
    );
    const movers = frame.armies.flatMap(({ color, side }) =>
      side ? [/** @type {[string, number]} */ ([color, side])] : [],
    );
    const lesson = this.home?.finished.length === 0 && this.home.lessons.find(({ isSolved }) => !isSolved);
    const firstStep = lesson
      ? primaryButton(t(lesson === this.home?.lessons[0] ? "first-step" : "next-lesson"), () =>
          go({ lesson: lesson.name }),
        )
      : this.session
        ? primaryButton(t("play-rung", { rung: this.home?.rung ?? "" }), () => this.climb())
        : primaryButton(t("read-rules"), () => go({ view: "rules" }));
    fill(
      this.intro,
      drawDiagram({ ...frame, movers, quarterTurns: 0 }),
      html("div", { className: "stack" }, html("p", {}, t("tagline")), firstStep),
    );
  }

  /** Today's puzzle, and the reader's own mistakes that are due. */
  async offerPractice() {
    if (!this.session) return;
    /** @type {Solver} */
    const { daily, due } = await ask("solver", null, this.signal);
    fill(
      this.practice,
      daily !== null && button(daily, () => go({ puzzle: "daily" })),
      due && button(due[0], () => go({ view: "retry", ...due[1] })),
    );
    this.practice.hidden = daily === null && !due;
  }

  async refresh() {
    if (!this.session || this.isRefreshing) return;
    this.isRefreshing = true;
    const home = /** @type {Home} */ (
      await ask("home", null, this.signal, 10_000).finally(() => (this.isRefreshing = false))
    );
    const refresh = () =>
      attempt(
        () => this.refresh(),
        () => {},
      );
    const found =
      this.home?.isSearching &&
      !home.isSearching &&
      home.live.find(({ id }) => !this.home?.live.some((game) => game.id === id));
    if (found) go({ game: String(found.id) });
    this.home = home;
    this.draw(this.search, home.isSearching && home.search, () => [
      home.isSearching &&
        html(
          "div",
          { className: "panel stack" },
          html("p", { role: "status" }, home.search),
          row(
            button(t("ladder"), () => this.climb()),
            button(t("cancel"), () => this.lookFor(null)),
          ),
        ),
    ]);
    this.receivedAt = performance.now();
    showTurnInTab(home.live.some((game) => game.turn === "own"));
    this.tiles = new Map(
      home.live.map((game) => [keyOf(game), this.tiles.get(keyOf(game)) ?? new GameTile(game)]),
    );
    this.gamesSection.hidden = home.live.length === 0;
    this.draw(this.games, [...this.tiles.keys()], () => [...this.tiles.values()].map((tile) => tile.element));
    this.draw(this.challenges, home.challenges, () => [
      home.challenges.length > 0 &&
        section(t("challenges"), ...home.challenges.map((each) => challengeLine(each, refresh))),
    ]);
    this.draw(this.studies, home.studies, () => [studyList(home.studies)]);
    const rating = (/** @type {[string, string]} */ [label, figure]) =>
      html("div", { className: "listed" }, html("span", {}, label), html("b", {}, figure));
    this.draw(this.records, [home.ratings, home.finished, home.awayUntil, home.daysAwayLeft], () => [
      home.ratings.length > 0 &&
        section(t("ratings"), html("div", { className: "panel" }, ...home.ratings.map(rating))),
      home.finished.length > 0 &&
        section(t("finished"), html("div", { className: "panel" }, ...home.finished.map(finishedLine))),
      !this.session?.isLocal && section(t("time-away"), timeAway(home, refresh)),
    ]);
    this.tick();
  }

  /** Leaves a part alone unless what it shows has changed. @param {HTMLElement} element @param {unknown} source @param {() => Child[]} content */
  draw(element, source, content) {
    if (this.drawnFrom.get(element) !== JSON.stringify(source)) fill(element, ...content());
    this.drawnFrom.set(element, JSON.stringify(source));
  }

  tick() {
    this.home?.live.forEach((game) =>
      this.tiles.get(keyOf(game))?.tick(game, performance.now() - this.receivedAt),
    );
  }

  choosePace() {
    const { search = "", paces = [] } = this.home ?? {};
    return sheet(t("find-opponent"), (close) => [
      html("p", {}, search),
      ...paces.map(([clock, name]) =>
        primaryButton(name, () => {
          close(null);
          return this.lookFor(clock);
        }),
      ),
    ]);
  }

  /** @param {string | null} clock With none, the search ends. */
  lookFor(clock) {
    const send = async () => {
      const game = await ask("search", { clock });
      return game ? go({ game: String(game) }) : this.refresh();
    };
    return attempt(send, (text) => inform(t("find-opponent"), text));
  }

  /** Starts a game on the ladder, or goes back to the one that is being played. */
  climb() {
    const start = async () => {
      const { game } = /** @type {CommandResult} */ (await ask("games", { ladder: true }));
      go({ game: String(game) });
    };
    return attempt(start, (text) => inform(t("ladder"), text));
  }

  /** @param {"lessons" | "strategy"} course */
  chooseLesson(course) {
    const lessons = this.home?.[course] ?? [];
    return menu(
      t(course),
      lessons.map(({ name, title, isSolved }) => ({
        icon: isSolved ? "check" : "play",
        label: title,
        act: () => go({ lesson: name }),
      })),
    );
  }

  choosePuzzle() {
    const themes = [{ name: "any", title: t("any-theme") }, ...(this.home?.themes ?? [])];
    return menu(
      t("puzzles"),
      themes.map(({ name, title }) => ({ icon: "target", label: title, act: () => go({ puzzle: name }) })),
    );
  }
}

/** @param {GameCard} game */
function keyOf({ id, revision, turn }) {
  return `${id} ${revision} ${turn}`;
}
