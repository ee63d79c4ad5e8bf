import { expect } from "@playwright/test";
import { MARKUP_NAME, test } from "./harness.js";

const clipboard = (player) => player.page.evaluate(() => navigator.clipboard.readText());

test("two players and a watcher, between the chat and the board @desktop", async ({ club }) => {
  const { people } = club;
  await club.begin();
  const [alice, carol] = [await club.open(people[0]), await club.open(people[2])];
  await expect(alice.page.locator('[data-presence="not-here"]')).toHaveText("Bob");
  const bob = await club.open(people[1]);
  await expect(alice.page.locator('[data-presence="here"]')).toHaveText("Bob");
  await carol.reads("You are watching");
  await carol.reads(MARKUP_NAME, ".seat.to-move");
  expect(carol.page.url()).not.toContain("key");
  await carol.move("e2", "e4");
  await people[0].slash("move", { move: "h2h4" });
  await bob.sees("h4", "wp");

  for (const reply of ["g2 g3", "h4 h5"]) {
    await alice.choose("Conditional moves");
    await alice.press("Add a line");
    await alice.mayMake("plan");
    await alice.move("e15", "e13");
    await alice.reads("e15–e13 (1/");
    await alice.move(...reply.split(" "));
    await alice.reads("(2/");
    await alice.shoot("conditional");
    await alice.press("Save the line");
    await alice.reads(reply === "g2 g3" ? "The line is saved" : "Replace", "body");
  }
  await alice.reads(/If .*e15–e13, then .*g2–g3/, "dialog");
  await alice.press("Replace");
  await alice.reads("The line is saved");
  await bob.move("e15", "e13");
  await carol.sees("h5", "wp");
  await carol.hasPlayed(3);

  await alice.choose("Offer a draw");
  await alice.press("Offer a draw");
  await bob.reads("a draw", ".card");
  await bob.shoot("offer");
  await bob.press("Accept");
  await bob.press("Accept");
  await carol.reads("agreed to a draw");

  await alice.press("Rematch");
  await bob.reads("wants a rematch");
  await bob.shoot("rematch");
  await bob.press("Play again");
  await bob.reads("Your move");
  await bob.move("e2", "e4");
  await alice.sees("e4", "wp");
  await alice.page.goBack();
  await alice.reads("agreed to a draw");
  await alice.page.goForward();
  await alice.sees("e4", "wp");

  await people[0].click("revoke");
  await alice.reads("not signed in");
});

test("a browser asks before it switches, and one that blocks storage is told so", async ({
  club,
  newPlayer,
  browser,
}) => {
  await club.begin();
  const alice = await club.open(club.people[0]);
  await alice.choose("Open on another device");
  await alice.shoot("hand-over");
  const link = await alice.page.locator("dialog input").inputValue();
  const blocked = await browser.newPage();
  await blocked.addInitScript(() =>
    Object.defineProperty(window, "localStorage", { get: () => undefined.denied }),
  );
  await blocked.goto(link);
  await expect(blocked.locator("main")).toContainText("blocks cookies or storage");
  await (await newPlayer(link, { isStranger: true })).reads("Your move");
  await (await newPlayer(link, { isStranger: true })).reads("has been used");

  const second = await newPlayer(await club.linkOf(club.people[1].click("board/1")));
  await second.reads("Sign in as Bob instead?", "dialog");
  await second.press("Switch");
  await second.mayMake("premove");
  await alice.mayMake("premove");
});

test("a signed-in browser has all of a player's games in one place", async ({ club, newPlayer }) => {
  const [one, bob, carol] = club.people;
  await club.begin();
  await club.begin({ clock: "3d" }, [one.at(101), carol.at(101)]);
  await club.begin({}, [bob.at(102), one.at(102)]);
  const first = await club.open(one);
  const alice = await newPlayer(club.url);
  const tiles = alice.page.locator(".game-tile");
  await expect(tiles).toHaveText([/Bob.*Your move/, /Carol.*Your move/, /Bob.*Their move/]);
  await bob.at(102).slash("move", { move: "e2e4" });
  await expect(tiles.filter({ hasText: "Your move" })).toHaveCount(3);
  await alice.shoot("my-games");
  await tiles.first().click();
  await alice.mayMake("move");
  await alice.move("h2", "h4");
  await alice.press("Next game");
  await alice.mayMake("move");

  await (await newPlayer(`${club.url}#game=3`)).sees("e4", "wp");
  await alice.choose("Settings");
  await alice.press("Sign out");
  await alice.reads("To see your games and studies here");
  await first.reads("not signed in");
});

test("a link for watching is shared and revoked", async ({ club, newPlayer }) => {
  await club.begin();
  const alice = await club.open(club.people[0]);
  await alice.choose("Let others watch");
  await alice.press("Copy the link");
  await alice.reads("Anyone with it can watch");
  const stranger = await newPlayer(await clipboard(alice), { isStranger: true });
  await stranger.reads("You are watching");
  await alice.choose("Let others watch");
  await alice.press("Revoke the link");
  await stranger.reads("expired or was revoked");
});

test("analysis opens from the chat, keeps the engine out of a live game, and is shared without it", async ({
  club,
  newPlayer,
}) => {
  const [one] = club.people;
  await club.begin();
  await one.slash("move", { move: "h2h4" });
  const alice = await newPlayer(await club.linkOf(one.slash("analyze")));
  await alice.sees("h4", "wp");
  await alice.press("Engine");
  await alice.reads("a game that you are playing", ".evaluation");
  await alice.choose("Share");
  await alice.reads("lets others make a copy", "dialog");
  await alice.press("Close");
  const stranger = await newPlayer(await clipboard(alice), { isStranger: true });
  await stranger.reads("your changes are not kept");
  await stranger.move("e15", "e13");
  await stranger.sees("e13", "bp");
  await expect(stranger.button("Engine")).toHaveCount(0);
});
