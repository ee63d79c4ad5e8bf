import { expect } from "@playwright/test";
import { Chance } from "./chance.js";
import { test } from "./harness.js";
import { post, signIn } from "./program.js";

const ACTIONS = Number(process.env.ACTIONS ?? 150);

/** A player who does without the page. */
class Remote {
  constructor(url, headers) {
    this.url = `${url}api/games/1`;
    this.headers = headers;
  }

  async state() {
    let text = "";
    const { body } = await fetch(`${this.url}/events`, { headers: this.headers });
    for await (const chunk of body.pipeThrough(new TextDecoderStream())) {
      text += chunk;
      if (text.includes("\n\n")) return JSON.parse(text.split("\n\n")[0].slice("data:".length));
    }
  }

  async act(command) {
    return post(this.url, { revision: (await this.state()).revision, ...command }, this.headers);
  }
}

/** Runs in the page. Notes each touch with the position that was shown, and each move as it is first sent. */
function spy() {
  const { fetch } = window;
  const seen = new Set();
  window.happenings = [];
  const note = ({ type, clientX, clientY }) => {
    const { position, purpose } = document.querySelector(".table").dataset;
    window.happenings.push({ type, x: clientX, y: clientY, position, purpose });
  };
  for (const type of ["pointerdown", "pointerup"]) addEventListener(type, note, true);
  window.fetch = (url, options) => {
    const body = JSON.parse(options?.body ?? "{}");
    const key = body.command === "move" && options.headers.get("Idempotency-Key");
    if (key && !seen.has(key)) window.happenings.push({ type: "sent", ...body });
    seen.add(key);
    return fetch(url, options);
  };
}

test("among random taps, drags, replies, takebacks and lost connections, only meant moves are sent", async ({
  club,
  context,
}) => {
  test.setTimeout(120_000 + 2_000 * ACTIONS);
  const chance = new Chance(Number(process.env.SEED ?? 22));
  await club.begin();
  await context.addInitScript(spy);
  const player = await club.open(club.people[0]);
  const [own, rival] = await Promise.all(
    club.people
      .slice(0, 2)
      .map(async (person) => new Remote(club.url, await signIn(await club.linkOf(person.click("board/1"))))),
  );
  const plain = (state) => chance.pick(state.frame.moves.filter((move) => !move.kind));
  /** The revisions at which a move was taken back. */
  const takebacks = [];
  const reply = async () => {
    const state = await rival.state();
    const move = state.frame.turn === 2 && plain(state);
    if (move) await rival.act({ command: "move", text: move.text });
  };
  const takeBack = async () => {
    const { revision } = await own.state();
    await own.act({ command: "undo" });
    await rival.act({ command: "answer-takeback", accept: true });
    const after = await own.state();
    if (after.revision !== revision) takebacks.push(after.revision);
  };
  let isOffline = false;
  const switchLine = () => context.setOffline((isOffline = !isOffline));
  const nothing = async () => {};
  const disturb = async () => {
    await chance.pick([nothing, nothing, nothing, reply, reply, reply, takeBack, switchLine])();
    if (isOffline && chance.fraction() < 0.5) await switchLine();
    await player.page.waitForTimeout(chance.pick([0, 0, 30, 750]));
  };

  for (let action = 0; action < ACTIONS; action++) {
    const state = await own.state();
    if (!state.isLive) break;
    const move = plain(state);
    // A player who has given check is sent no moves until it is answered.
    if (!move) {
      await reply();
      continue;
    }
    const { from, to } = move;
    const tapTwice = async (meanwhile) => {
      await player.tap(from);
      await meanwhile();
      await player.tap(to);
    };
    await chance.pick([
      () => tapTwice(nothing),
      () => tapTwice(disturb),
      () => player.drag(from, to, { meanwhile: chance.pick([nothing, disturb]) }),
      () => player.tap(chance.pick([from, to])),
      disturb,
      reply,
    ])();
  }

  const happenings = await player.page.evaluate(() => window.happenings);
  const kinds = new Set();
  for (const [index, { type, text, revision }] of happenings.entries()) {
    if (type !== "sent") continue;
    const [from, to] = await Promise.all(text.match(/[a-p]\d+/g).map((square) => player.point(square)));
    const isAt =
      ([x, y]) =>
      (touch) =>
        Math.hypot(touch.x - x, touch.y - y) < 3;
    // Every tap is in a square's middle, so the last touch of each of the two squares belongs to the move.
    const before = happenings.slice(0, index);
    const end = before.findLastIndex(isAt(to));
    const touches = before.slice(before.slice(0, end).findLastIndex(isAt(from)), end + 1);
    const { position, purpose } = before[end];
    expect(touches.length, text).toBeGreaterThanOrEqual(2);
    const [takenAt, madeAt] = [touches[0].position, position].map((shown) => Number(shown.split(" ")[1]));
    // A piece stays in hand when the reply arrives, but through nothing else.
    expect(takenAt === madeAt || (takenAt + 1 === madeAt && !takebacks.includes(madeAt)), text).toBe(true);
    if (purpose === "move") expect(revision, text).toBe(madeAt);
    else
      expect([purpose, revision, takebacks.includes(revision)], text).toEqual(["premove", madeAt + 1, false]);
    kinds.add(purpose);
  }
  expect([kinds.size, takebacks.length > 0], "moves, premoves and takebacks all came up").toEqual([2, true]);
});
