// A whole game with the mouse, in browsers that Playwright cannot drive as Debian builds them. `.ci/browsers` runs this.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { WebSocket } from "ws";
import { Program, freePort, post, vectors } from "./program.js";

const ROLES = { q: "queen", r: "rook", b: "bishop", n: "knight", k: "king" };

/** Tries until the answer is truthy, for half a minute. */
async function eventually(what, attempt) {
  for (let tries = 0; tries < 600; tries++) {
    const answer = await attempt().catch(() => null);
    if (answer) return answer;
    await pause(50);
  }
  assert.fail(`gave up waiting for ${what}`);
}

/** WebKit speaks the classic WebDriver protocol. */
async function webKit(port) {
  const child = spawn("WebKitWebDriver", [`--port=${port}`], { stdio: "ignore" });
  const root = `http://127.0.0.1:${port}/session`;
  const begin = async () => (await post(root, { capabilities: {} })).value.sessionId;
  const session = `${root}/${await eventually("WebKit", begin)}`;
  await post(`${session}/window/rect`, { width: 1100, height: 900 });
  return {
    visit: (url) => post(`${session}/url`, { url }),
    evaluate: async (code) =>
      (await post(`${session}/execute/sync`, { script: `return ${code}`, args: [] })).value,
    perform: (actions) => post(`${session}/actions`, { actions }),
    picture: async () => (await (await fetch(`${session}/screenshot`)).json()).value,
    quit: () => fetch(session, { method: "DELETE" }).finally(() => child.kill()),
  };
}

/** Firefox speaks WebDriver BiDi by itself. */
async function firefox(port, folder) {
  const options = ["--headless", "--profile", folder, `--remote-debugging-port=${port}`];
  const child = spawn("firefox-esr", options, { stdio: "ignore" });
  const socket = await eventually("Firefox", async () => {
    const opening = new WebSocket(`ws://127.0.0.1:${port}/session`);
    await once(opening, "open");
    return opening;
  });
  const send = async (method, params) => {
    socket.send(JSON.stringify({ id: 1, method, params }));
    return JSON.parse((await once(socket, "message"))[0]).result;
  };
  await send("session.new", { capabilities: {} });
  const [{ context }] = (await send("browsingContext.getTree", {})).contexts;
  return {
    visit: (url) => send("browsingContext.navigate", { context, url, wait: "complete" }),
    evaluate: async (expression) =>
      (await send("script.evaluate", { expression, target: { context }, awaitPromise: true })).result.value,
    perform: (actions) => send("input.performActions", { context, actions }),
    picture: async () => (await send("browsingContext.captureScreenshot", { context })).data,
    quit: () => child.kill() && once(child, "exit"),
  };
}

/** Runs in the page. Returns the middle of the first element that fits, once it takes a click. */
function middleOf(selector, label) {
  const element = [...document.querySelectorAll(selector)].find((each) =>
    (each.getAttribute("aria-label") ?? each.textContent).includes(label),
  );
  if (!element || element.closest(".fresh")?.getAnimations().length) return "";
  const { x, y, width, height } = element.getBoundingClientRect();
  return `${Math.round(x + width / 2)} ${Math.round(y + height / 2)}`;
}

async function playWholeGame(browser, url) {
  const waitFor = (code) => eventually(code, async () => (await browser.evaluate(code)) === true);
  const click = async (selector, label = "") => {
    const find = () =>
      browser.evaluate(`(${middleOf})(${JSON.stringify(selector)}, ${JSON.stringify(label)})`);
    const [x, y] = (await eventually(`${selector} ${label}`, find)).split(" ").map(Number);
    const actions = [
      { type: "pointerMove", x, y },
      { type: "pointerDown", button: 0 },
      { type: "pointerUp", button: 0 },
    ];
    await browser.perform([{ type: "pointer", id: "mouse", actions }]);
  };
  const clickSquare = (square) => click(`.square[data-square="${square}"] > :first-child`);

  await browser.visit(url);
  await click("button", "New game");
  await click("button", "Play at one screen");
  const { moves } = vectors("games")[0];
  for (const [index, act] of moves.entries()) {
    await waitFor(`document.querySelector(".table")?.dataset.position === "revision ${index}"`);
    const [kind, color, step] = act.split(":");
    if (kind === "defect") {
      await click(".chip");
      await click(".card button", `${color} king`);
      if (step) await clickSquare(step);
    } else {
      const [, from, to, role] = act.match(/^([a-p]\d+)([a-p]\d+)([a-z]?)$/);
      await clickSquare(from);
      await clickSquare(to);
      if (role) await click(".card button", `becomes ${ROLES[role]}`);
    }
    if (await browser.evaluate(`document.querySelector(".table").dataset.hand === "choosing"`))
      await click(".card .primary");
  }
  await waitFor(`document.querySelector(".card")?.textContent.includes("Checkmate! Player 2 wins")`);
  return moves.length;
}

for (const launch of [webKit, firefox]) {
  const program = new Program();
  const browser = await launch(await freePort(), program.folder);
  try {
    const turns = await playWholeGame(browser, await program.start(["web", "--port", "0"]));
    console.log(`${launch.name}: ${turns} turns, to the mate`);
  } finally {
    if (process.env.SCREENSHOTS)
      writeFileSync(join(process.env.SCREENSHOTS, `${launch.name}.png`), await browser.picture(), "base64");
    await browser.quit();
    await program.remove();
  }
}
