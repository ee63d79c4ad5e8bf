import { test as base, expect } from "@playwright/test";
import { Discord } from "./discord.js";
import { Player } from "./player.js";
import { Program, freePort, post } from "./program.js";

export const MARKUP_NAME = "<img src=x onerror=alert(1)>";

export const test = base.extend({
  /** Makes another player, in a tab of their own. A stranger also has a browser of their own. */
  newPlayer: async ({ browser, context, hasTouch }, use) => {
    const players = [];
    await use(async (url, { isStranger = false } = {}) => {
      const player = new Player(await (isStranger ? browser : context).newPage(), hasTouch);
      players.push(player);
      await player.page.goto(url);
      return player;
    });
    expect(players.flatMap((player) => player.faults)).toEqual([]);
    for (const { page } of players) await page.close();
  },

  /** At the home page of `sovereign-chess web`. */
  local: async ({ newPlayer }, use) => {
    const program = new Program();
    const link = await program.startLocal();
    const [url] = link.split("#");
    const begin = async (terms) => {
      const { game } = await post(`${url}api/games`, terms);
      // While the page is still opening, it would put its own address in place of this one.
      await player.page.locator("main > *").first().waitFor();
      await player.page.goto(`${url}#game=${game}`);
      await player.page.reload();
      await player.mayMake("move");
      return game;
    };
    const player = Object.assign(await newPlayer(link), { program, url, begin });
    await player.page.locator("main > *").first().waitFor();
    await use(player);
    await program.remove();
  },

  /** Where the bot's board listens, and the address that players use. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const address = `127.0.0.1:${await freePort()}`;
    await use({ address, url: `http://${address}/chess/` });
  },

  /** The bot with a board under a path, and three people in Discord. */
  club: async ({ newPlayer, site: { address, url } }, use) => {
    const [discord, program] = [new Discord(), new Program()];
    await discord.listen();
    await program.start([], {
      DISCORD_TOKEN: "token",
      DISCORD_API_URL: discord.url,
      WEB_URL: url,
      WEB_LISTEN: address,
    });
    const people = [MARKUP_NAME, "Bob", "Carol"].map((name, index) => discord.person(index + 1, name));
    const linkOf = async (answer) => (await answer).components[0].components[0].url;
    let games = 0;
    await use({
      people,
      url,
      linkOf,
      /** Starts a game in which the first of the two moves first, and returns its number. */
      async begin(options = {}, [one, other] = people) {
        const challenge = await one.slash("challenge", { first: "me", clock: "1d", ...options });
        await other.click(challenge.components[0].components[0].custom_id);
        return ++games;
      },
      /** Follows someone's link to a game. All but the first of the people have a browser of their own. */
      async open(person, game = 1, options = {}) {
        const player = await newPlayer(await linkOf(person.click(`board/${game}`)), {
          isStranger: person.id !== 1,
          ...options,
        });
        await expect(player.table).toHaveAttribute("data-position", /^(revision|still)/);
        return player;
      },
    });
    await program.remove();
    discord.server.close();
  },
});
