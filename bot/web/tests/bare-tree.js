// A whole game against the released binary, shut into a bare Debian tree. `.ci/hosting` runs this, as root.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { chownSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Discord } from "./discord.js";
import { vectors } from "./program.js";

const [tree, binary] = process.argv.slice(2);
const USER = 10001;
const HOST = "discord.test";
const NAME_SERVER = "127.0.0.253";

/** Answers a question for an IPv4 address with 127.0.0.1, and any other with nothing. */
function answerTo(query) {
  const question = query.subarray(12, query.indexOf(0, 12) + 5);
  const wantsAddress = question.readUInt16BE(question.length - 4) === 1;
  const head = [query[0], query[1], 0x81, 0x80, 0, 1, 0, Number(wantsAddress), 0, 0, 0, 0];
  const record = wantsAddress ? [0xc0, 12, 0, 1, 0, 1, 0, 0, 0, 60, 0, 4, 127, 0, 0, 1] : [];
  return Buffer.from([...head, ...question, ...record]);
}

// The name is not in /etc/hosts, so the lookup has to get past a module that would crash a static binary.
writeFileSync(join(tree, "etc/nsswitch.conf"), "hosts: files myhostname dns\n");
writeFileSync(join(tree, "etc/resolv.conf"), `nameserver ${NAME_SERVER}\n`);
const nameServer = createSocket("udp4", (query, asker) =>
  nameServer.send(answerTo(query), asker.port, asker.address),
);
nameServer.bind(53, NAME_SERVER).unref();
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
const [firstSign] = await Promise.race([once(bot.stdout, "data"), once(bot, "exit")]);
assert.ok(Buffer.isBuffer(firstSign), `the bot ended by ${bot.signalCode ?? bot.exitCode}`);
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
