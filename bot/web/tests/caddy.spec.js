// The recipe that the docs give, in real Caddy on loopback. `.ci/hosting` runs this.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect } from "@playwright/test";
import { test as base } from "./harness.js";
import { freePort, vectors } from "./program.js";

const RECIPE = resolve(import.meta.dirname, "../../deploy/Caddyfile");
/** These keep Caddy on loopback, and its own certificate out of the machine's store. */
const OPTIONS = [
  "admin off",
  "default_bind 127.0.0.1",
  "local_certs",
  "skip_install_trust",
  "auto_https disable_redirects",
];

const test = base.extend({
  path: ["", { option: true }],
  site: async ({ site: { address }, path, request }, use) => {
    const folder = mkdtempSync(join(tmpdir(), "caddy-"));
    const domain = `localhost:${await freePort()}`;
    writeFileSync(join(folder, "Caddyfile"), ["{", ...OPTIONS, "}", `import ${RECIPE}`].join("\n"));
    const env = { PATH: process.env.PATH, HOME: folder, BOARD_DOMAIN: domain, BOARD_UPSTREAM: address };
    const caddy = spawn("caddy", ["run"], { cwd: folder, env, stdio: "ignore" });
    await expect(() => request.get(`https://${domain}`)).toPass({ timeout: 30_000 });
    await use({ address, url: `https://${domain}${path}` });
    caddy.kill("SIGKILL");
    await once(caddy, "exit");
    rmSync(folder, { recursive: true });
  },
});

for (const path of ["", "/chess"]) {
  test.describe(`at the path "${path}"`, () => {
    test.use({ path, ignoreHTTPSErrors: true });

    test("a whole game is played through Caddy", async ({ club, newPlayer }) => {
      await club.begin();
      const players = [await club.open(club.people[0]), await club.open(club.people[1])];
      for (const [turn, move] of vectors("games")[0].moves.entries()) {
        await players[turn % 2].mayMake("move");
        await players[turn % 2].play(move);
        await players[1 - (turn % 2)].hasPlayed(turn + 1);
      }
      await players[0].reads("Checkmate");
      await (await newPlayer(`${club.url}#view=analysis&acts=e2e4`)).sees("e4", "wp");
    });
  });
}
