import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test as base, expect } from "@playwright/test";

const ROOT = resolve(import.meta.dirname, "../../..");
const BINARY =
  process.env.SOVEREIGN_CHESS_BINARY ??
  join(process.env.CARGO_TARGET_DIR ?? join(ROOT, "target"), "debug/sovereign-chess");

export function vectors(name) {
  const text = readFileSync(join(ROOT, `rules/tests/vectors/${name}.jsonl`), "utf8");
  return text.trim().split("\n").map(JSON.parse);
}

/** The real binary, in a folder of its own. */
export class Program {
  folder = mkdtempSync(join(tmpdir(), "sovereign-"));

  /** Returns the first line that it prints. */
  async start(args, env = {}) {
    this.child = spawn(BINARY, args, { cwd: this.folder, env, stdio: ["ignore", "pipe", "ignore"] });
    return String(await once(this.child.stdout, "data")).trim();
  }

  async kill() {
    if (this.child.kill("SIGKILL")) await once(this.child, "exit");
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }
}

/** Someone at a page, with a finger or a mouse. */
export class Player {
  constructor(page, hasTouch) {
    Object.assign(this, { page, hasTouch, faults: [] });
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on(
      "console",
      (message) => /Content.Security.Policy/.test(message.text()) && this.faults.push(message.text()),
    );
  }

  /** A square's middle, or so many squares right of and below it. */
  async point(square, right = 0, down = 0) {
    const tile = this.page.locator(`.square[data-square="${square}"] > :first-child`);
    await tile.scrollIntoViewIfNeeded();
    const { x, y, width } = await tile.boundingBox();
    return [x + width * (0.5 + right), y + width * (0.5 + down)];
  }

  async tap(square, right, down) {
    const point = await this.point(square, right, down);
    await (this.hasTouch ? this.page.touchscreen.tap(...point) : this.page.mouse.click(...point));
  }

  async move(from, to) {
    await this.tap(from);
    await this.tap(to);
  }

  async drag(from, to) {
    const [[x, y], [toX, toY]] = [await this.point(from), await this.point(to)];
    if (!this.hasTouch) {
      await this.page.mouse.move(x, y);
      await this.page.mouse.down();
      await this.page.mouse.move(toX, toY, { steps: 4 });
      return this.page.mouse.up();
    }
    const screen = await this.page.context().newCDPSession(this.page);
    const touch = (type, ...touchPoints) => screen.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", { x, y });
    await touch("touchMove", { x: toX, y: toY });
    await touch("touchEnd");
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  press(name) {
    return this.button(name).last().click();
  }

  piece(square) {
    return this.page.locator(`.piece[data-square="${square}"]`);
  }

  sees(square, code) {
    return expect(this.piece(square)).toHaveAttribute("data-piece", code);
  }

  reads(text, where = "main") {
    return expect(this.page.locator(where).first()).toContainText(text);
  }

  hasPlayed(turns) {
    return expect(this.page.locator(".moves button")).toHaveCount(turns);
  }

  /** Keeps a picture of the page, if SCREENSHOTS names a folder. */
  async shoot(name) {
    if (!process.env.SCREENSHOTS) return;
    const path = join(process.env.SCREENSHOTS, `${this.hasTouch ? "phone" : "desktop"}-${name}.png`);
    await this.page.screenshot({ path, animations: "disabled" });
  }
}

export const test = base.extend({
  /** Makes another player, in a tab of their own. */
  newPlayer: async ({ context, hasTouch }, use) => {
    const players = [];
    await use(async (url) => {
      players.push(new Player(await context.newPage(), hasTouch));
      await players.at(-1).page.goto(url);
      return players.at(-1);
    });
    expect(players.flatMap((player) => player.faults)).toEqual([]);
  },
  /** At the home page of `sovereign-chess web`. */
  local: async ({ newPlayer }, use) => {
    const program = new Program();
    const url = await program.start(["web", "--port", "0"]);
    const begin = async (terms) => {
      const { game } = await (
        await fetch(`${url}api/games`, {
          method: "POST",
          headers: { "content-type": "application/json" },
          body: JSON.stringify(terms),
        })
      ).json();
      await player.page.goto(`${url}#game=${game}`);
      await player.page.reload();
      await player.button("Resign").waitFor();
    };
    const player = Object.assign(await newPlayer(url), { program, url, begin });
    await use(player);
    await program.remove();
  },
});
