// Every screen, at every size, in both themes and languages. SCREENSHOTS keeps their pictures, to look at.
import { expect } from "@playwright/test";
import { test } from "./harness.js";
import { post, vectors } from "./program.js";

/** Runs in the page. Returns what sticks out of the screen, or needs an emoji font. */
function flaws() {
  const { scrollWidth, scrollHeight } = document.documentElement;
  const sticksOut = (element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return Math.min(left, top) < -1 || right > innerWidth + 1 || bottom > innerHeight + 1;
  };
  const parts = document.querySelectorAll(
    ".board, .seat, .bar button, .status, .card:not([hidden]) .row button",
  );
  return [
    scrollWidth > innerWidth && "scrolls sideways",
    scrollY > 0 && !document.querySelector("dialog") && "is not at its top",
    document.querySelector(".table") && scrollHeight > innerHeight && "scrolls",
    document.body.innerText.match(/\p{Extended_Pictographic}/u)?.[0],
    ...[...parts].filter(sticksOut).map((element) => element.className || element.textContent),
  ].filter(Boolean);
}

const looks = [
  ["en", "light"],
  ["ja", "dark"],
  ...(process.env.SCREENSHOTS
    ? [
        ["en", "dark"],
        ["ja", "light"],
      ]
    : []),
];

for (const [locale, colorScheme] of looks) {
  test.describe(() => {
    test.use({ locale, colorScheme });

    test(`each screen fits, in ${locale} and ${colorScheme} @sizes @desktop`, async ({ local }) => {
      const { page, url } = local;
      const look = async (name, ready) => {
        await page.locator(ready).first().waitFor();
        expect(await page.evaluate(flaws), name).toEqual([]);
        await local.shoot(`${locale}-${colorScheme}-${name}`);
      };
      const visit = async (name, place, ready) => {
        await page.evaluate(() => {
          scrollTo(0, 300);
          document.querySelector("main > *").remove();
        });
        await page.goto(`${url}#${place}`);
        await look(name, ready);
      };
      const played = async (fen, acts) => {
        const { game } = await post(`${url}api/games`, { fen, clock: "15+10" });
        const turns = acts.filter((act) => act !== "pass" && act !== "escape");
        for (const [revision, text] of turns.entries())
          await post(`${url}api/games/${game}`, { revision, command: "move", text, risked: true });
        return game;
      };

      await look("home", ".intro .diagram");
      await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
      await page.locator(".places button").first().click();
      await look("new-game", "dialog");
      await visit("rules", "view=rules", ".rule");
      const two = await played("", vectors("games")[0].moves.slice(0, 41));
      await visit("two", `game=${two}`, ".moves button");
      await page.locator(".bar button").first().click();
      await look("menu", "dialog");
      await page.keyboard.press("Escape");
      await post(`${url}api/games/${two}`, { revision: 41, command: "resign" });
      await look("result", ".result");
      await visit(
        "four",
        `game=${await played("royale", vectors("royale/games")[0].moves.slice(0, 22))}`,
        ".moves button",
      );
      await visit("games", "", ".game-tile");
      await page.locator("header button").last().click();
      await look("settings", "dialog");
      await visit("lesson", "lesson=chains", ".log p");
      await visit("puzzle", "puzzle=any", ".log p");
      await visit("analysis", "view=analysis&acts=e2e4+e15e13+e4e5", ".piece");
      await visit("editor", "view=editor", ".piece");
    });
  });
}
