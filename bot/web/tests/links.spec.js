import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import { Discord } from "./discord.js";
import { Program, test as base } from "./harness.js";

const NAME = "<img src=x onerror=alert(1)>";

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

const test = base.extend({
  /** The bot with a board under a path, and a game in which the first person moves first. */
  club: async ({ newPlayer }, use) => {
    const [discord, program, address] = [new Discord(), new Program(), `127.0.0.1:${await freePort()}`];
    await discord.listen();
    await program.start([], {
      DISCORD_TOKEN: "token",
      DISCORD_API_URL: discord.url,
      WEB_URL: `http://${address}/chess`,
      WEB_LISTEN: address,
    });
    const people = [NAME, "Bob", "Carol"].map((name, index) => discord.person(index + 1, name));
    await people[0].slash("challenge", { first: "me", clock: "1d" });
    await people[1].click("accept/1");
    const open = async (answer) => newPlayer((await answer).components[0].components[0].url);
    await use({ people, open });
    await program.remove();
    discord.server.close();
  },
});

test("two players and a watcher, between the chat and the board", async ({ club: { people, open } }) => {
  const [alice, bob, carol] = [
    await open(people[0].click("board/1")),
    await open(people[1].click("board/1")),
    await open(people[2].click("board/1")),
  ];
  await carol.reads("You are watching");
  await carol.reads(NAME, ".seat.to-move");
  expect(carol.page.url()).not.toContain("key");
  await carol.move("e2", "e4");
  await people[0].slash("move", { move: "h2h4" });
  await bob.sees("h4", "wp");

  await alice.press("Add a line");
  await alice.reads("Nothing is played yet", ".status");
  await alice.move("e15", "e13");
  await alice.sees("e13", "bp");
  await alice.move("h4", "h5");
  await alice.press("Save the line");
  await alice.reads("If e15→e13, then h4→h5.", ".plan");
  await alice.shoot("conditional");
  await expect(carol.page.locator(".plan")).toHaveCount(0);
  await bob.move("e15", "e13");
  await carol.sees("h5", "wp");
  await carol.hasPlayed(3);

  await alice.press("Offer a draw");
  await bob.reads("offers Bob a draw");
  await bob.shoot("offer");
  await bob.press("Accept");
  await bob.press("Confirm");
  await carol.reads("agreed to a draw");
  await alice.press("Rematch");
  await bob.reads("Asking for a rematch");
  await bob.press("Rematch");
  await bob.reads("Your move");
  await alice.press("Go to the new game");
  await bob.move("e2", "e4");
  await alice.sees("e4", "wp");

  await people[0].click("revoke");
  await alice.reads("expired or was revoked");
});

test("analysis opens from the chat, keeps the engine out of a live game, and is shared without it", async ({
  club: { people, open },
  newPlayer,
}) => {
  await people[0].slash("move", { move: "h2h4" });
  const alice = await open(people[0].slash("analyze"));
  await alice.sees("h4", "wp");
  await alice.press("Engine");
  await alice.reads("a game that you are playing", ".evaluation");
  const stranger = await newPlayer(alice.page.url());
  await stranger.move("e15", "e13");
  await stranger.sees("e13", "bp");
  await expect(stranger.button("Engine")).toHaveCount(0);
});
