// All that can be done in a game besides moving.

import { ask, insist, watchKey } from "../api.js";
import { go, hrefOf } from "../route.js";
import { confirmed, inform, menu } from "../sheet.js";
import { t } from "../words.js";

/** @typedef {import("../screens/game.js").GameScreen} GameScreen */

/** The icon and the command for each of the server's actions. @type {Record<string, [IconName, GameCommand["command"]]>} */
const ACTIONS = {
  swap: ["flip", "swap"],
  undo: ["undo", "undo"],
  draw: ["draw", "draw"],
  "claim-draw": ["draw", "draw"],
  "give-time": ["clock", "give-time"],
  claim: ["crown", "claim"],
  abort: ["close", "abort"],
  resign: ["flag", "resign"],
  rematch: ["again", "rematch"],
  block: ["close", "block"],
};

/** Asks first, unless nothing can be lost by it. @param {GameScreen} screen @param {string} action */
export async function perform(screen, action) {
  const { isSolo, ladder, own, resignQuestion, revision } = screen.state;
  if (action === "undo" && ladder?.helpCostsStep && !(await confirmed(t(action), t("help-costs-step"))))
    return;
  const isHarmless =
    ["rematch", "give-time"].includes(action) || (action === "undo" && (isSolo || own.length > 1));
  const question = () => (action === "resign" ? resignQuestion : t(`${action}-confirm`));
  if (!isHarmless && !(await confirmed(t(action), question()))) return;
  // Only a swap depends on the position that was shown when it was asked for.
  await screen.command(
    /** @type {GameCommand} */ ({ command: ACTIONS[action][1] }),
    action === "swap" ? revision : undefined,
  );
}

/** @param {GameScreen} screen @returns {(Control | false | null)[][]} */
export function menuItems(screen) {
  const { id, actions, plans, own, turns } = screen.state;

  const ofAction = (/** @type {string} */ action) =>
    action in ACTIONS && { icon: ACTIONS[action][0], label: t(action), act: () => perform(screen, action) };
  const analyze = () =>
    go({
      view: "analysis",
      from: String(id),
      watch: watchKey(),
      turns: String(screen.viewed ?? turns),
      turned: String(screen.table.board.quarterTurns),
    });
  const save = (/** @type {string} */ extension, /** @type {() => Promise<Blob>} */ fetch) => () =>
    screen.run(async () =>
      (await import("../clipboard.js")).download(`sovereign-chess-${id}.${extension}`, await fetch()),
    );
  return [
    [
      ...actions.map(ofAction),
      actions.includes("review") && { icon: "graph", label: t("review"), act: () => screen.advise("review") },
      plans !== null && {
        icon: "branch",
        label: t("plans"),
        act: async () => (await import("./planner.js")).showPlans(screen),
      },
    ],
    [
      { icon: "search", label: t("analysis"), act: analyze },
      screen.state.hasStandings &&
        screen.stage.session && {
          icon: "crown",
          label: t("standings"),
          act: () => screen.run(async () => inform(t("standings"), await ask(`games/${id}/standings`, null))),
        },
      own.length > 0 &&
        !screen.state.isVoter &&
        !screen.stage.session?.isLocal && {
          icon: "share",
          label: t("share-game"),
          act: () => showSharing(screen),
        },
      {
        icon: "download",
        label: t("download-record"),
        act: save(
          "pgn",
          async () => new Blob([/** @type {string} */ (await ask(`games/${id}/export`, null))]),
        ),
      },
      turns > 0 && {
        icon: "play",
        label: t("download-replay"),
        act: save("gif", async () => (await insist(`games/${id}/replay`, { method: "POST" })).blob()),
      },
    ],
  ];
}

/** @param {GameScreen} screen */
function showSharing(screen) {
  const { id, isShared } = screen.state;
  const copyLink = async () => {
    const watch = /** @type {string} */ (await ask(`games/${id}/share`, {}));
    const { copy } = await import("../clipboard.js");
    if (await copy(new URL(hrefOf({ game: String(id), watch }), location.href).href))
      screen.table.confirm(t("watch-link-copied"));
  };
  const revoke = async () => {
    await insist(`games/${id}/share`, { method: "DELETE" });
    screen.table.confirm(t("watch-link-revoked"));
  };
  return menu(t("share-game"), [
    { icon: "copy", label: t("copy-watch-link"), act: () => screen.run(copyLink) },
    isShared && { icon: "close", label: t("revoke-watch-link"), act: () => screen.run(revoke) },
  ]);
}
