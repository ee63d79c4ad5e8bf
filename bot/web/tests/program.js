import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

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

  /** Starts the board with no Discord, and signs this process's own requests in. Returns the link that it prints. */
  async startLocal(port = "0") {
    const link = await this.start(["web", "--port", port]);
    Object.assign(signedIn, await signIn(link));
    return link;
  }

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

/** The headers with which the latest local board knows a request. */
export const signedIn = {};

/** Returns the headers of a browser that has opened this link. */
export async function signIn(link) {
  const [url, key] = link.split("#key=");
  const options = {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ key }),
  };
  return { cookie: (await fetch(`${url}api/sign-in`, options)).headers.get("set-cookie").split(";")[0] };
}

export async function post(url, body, headers = signedIn) {
  const options = {
    method: "POST",
    headers: { "content-type": "application/json", ...headers },
    body: JSON.stringify(body),
  };
  return (await fetch(url, options)).json();
}

export async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}
