import { join } from "node:path";
import { expect, test } from "@playwright/test";

const ROLES = { q: "queen", r: "rook", b: "bishop", n: "knight", k: "king" };

/** Someone at a page, with a finger or a mouse. */
export class Player {
  constructor(page, hasTouch) {
    Object.assign(this, { page, hasTouch, faults: [], table: page.locator(".table") });
    page.on("pageerror", (error) => this.faults.push(error.message));
    page.on(
      "console",
      (message) => /Content.Security.Policy/.test(message.text()) && this.faults.push(message.text()),
    );
  }

  /** A square's middle, or so many squares right of and below it. */
  async point(square, right = 0, down = 0) {
    const tile = this.page.locator(`.square[data-square="${square}"] > :first-child`);
    const { x, y, width } = await tile.evaluate((element) => {
      element.scrollIntoView({ block: "nearest", inline: "nearest" });
      return element.getBoundingClientRect().toJSON();
    });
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

  /** A finger that rests for no time is swiping. `meanwhile` happens before it lets go. */
  async drag(from, to, { rest = 200, meanwhile } = {}) {
    const [[x, y], [toX, toY]] = [await this.point(from), await this.point(to)];
    if (!this.hasTouch) {
      await this.page.mouse.move(x, y);
      await this.page.mouse.down();
      await this.page.mouse.move(toX, toY, { steps: 4 });
      await meanwhile?.();
      return this.page.mouse.up();
    }
    this.screen ??= await this.page.context().newCDPSession(this.page);
    const began = Date.now();
    const touch = (type, after, ...touchPoints) =>
      this.screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp: (began + after) / 1000 });
    await touch("touchStart", 0, { x, y });
    await touch("touchMove", rest + 10, { x: toX, y: toY });
    await meanwhile?.();
    await touch("touchEnd", rest + 20);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  async press(name) {
    await this.page.bringToFront();
    return this.hasTouch ? this.button(name).last().tap() : this.button(name).last().click();
  }

  /** Chooses from the menu. */
  async choose(name) {
    await this.press("Menu");
    await this.page.locator("dialog").getByRole("button", { name, exact: true }).click();
  }

  async type(text) {
    await this.choose("Type a move");
    await this.page.getByRole("textbox").fill(text);
    await this.press("Play");
  }

  /** Plays a canonical act by tapping, and answers whatever the board asks on the way. */
  async play(act) {
    const [kind, color, step] = act.split(":");
    const [, from, to, role] = act.match(/^([a-p]\d+)([a-p]\d+)([a-z]?)$/) ?? [];
    if (kind === "defect") {
      await this.press("Defect…");
      await this.press(`${color} king`);
      if (step) await this.tap(step);
    } else if (kind === "castle") await this.type(act);
    else await this.move(from, to);
    if (role) await this.press(new RegExp(`becomes ${ROLES[role]}$`));
    await expect(this.page.locator("dialog")).toHaveCount(0);
    while ((await this.table.getAttribute("data-hand")) === "choosing")
      await this.page
        .locator(".card button")
        .filter({ hasNotText: /Castle|Cancel/ })
        .first()
        .click();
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

  hasInHand(kind) {
    return expect(this.table).toHaveAttribute("data-hand", kind);
  }

  /** Waits until the board takes a "move", a "premove" or a "plan". */
  mayMake(purpose) {
    return expect(this.table).toHaveAttribute("data-purpose", purpose);
  }

  /** Returns a list that gathers the commands which the page sends to its game from now on. */
  noteCommands() {
    const commands = [];
    this.page.on(
      "request",
      (request) => /api\/games\/\d+$/.test(request.url()) && commands.push(request.postDataJSON()),
    );
    return commands;
  }

  /** Keeps a picture of the page, if SCREENSHOTS names a folder. */
  async shoot(name) {
    if (!process.env.SCREENSHOTS) return;
    const path = join(process.env.SCREENSHOTS, `${test.info().project.name}-${name}.png`);
    await this.page.screenshot({ path, animations: "disabled" });
  }
}
