// A whole game against the released binary, shut into a bare Debian tree. `.ci/hosting` runs this, as root.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, chownSync, mkdirSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { Discord } from "./discord.js";
import { vectors } from "./program.js";

const [tree, binary] = process.argv.slice(2);
const USER = 10001;
// A static binary has to resolve a name without the system's libraries.
const HOST = "discord.test";
appendFileSync(join(tree, "etc/hosts"), `127.0.0.1 ${HOST}\n`);
mkdirSync(join(tree, "data"));
chownSync(join(tree, "data"), USER, USER);

const discord = new Discord();
await discord.listen(HOST);
const settings = {
  DISCORD_TOKEN: "token",
  DISCORD_API_URL: discord.url,
  DATABASE_PATH: "/data/chess.db",
  BACKUP_DIR: "/data/backups",
};
const env = { PATH: process.env.PATH, ...settings };
const command = [`--userspec=${USER}:${USER}`, tree, binary];
const health = () => execFileSync("chroot", [...command, "health"], { env, encoding: "utf8", stdio: "pipe" });

const bot = spawn("chroot", command, { env, stdio: ["ignore", "pipe", "inherit"], timeout: 120_000 });
await once(bot.stdout, "data");
const people = [discord.person(1, "Alice"), discord.person(2, "Bob")];
const challenge = await people[0].slash("challenge", { first: "me" });
await people[1].click(challenge.components[0].components[0].custom_id);
let answer;
for (const [turn, move] of vectors("games")[0].moves.entries())
  answer = await people[turn % 2].slash("move", { move });
assert.match(answer.content, /Checkmate/);
assert.match(health(), /is serving/);
assert.equal(readdirSync(join(tree, "data/backups")).length, 1);

bot.kill("SIGTERM");
assert.deepEqual(await once(bot, "exit"), [0, null]);
assert.throws(health, /no bot is running/);
discord.server.close();
console.log("A game was played to checkmate in the bare tree.");
