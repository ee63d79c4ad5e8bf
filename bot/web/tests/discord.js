// Just enough of a Discord, on loopback, to get links from the bot. The full one is in tests/e2e/loopback/.

import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import { WebSocketServer } from "ws";

const user = (id, username = "bot") => ({ id: String(id), username, discriminator: "0", avatar: null });

const shown = (id, body) => ({
  ...{
    id: String(id),
    channel_id: "100",
    author: user(999),
    content: body.content ?? "",
    type: 0,
    flags: body.flags ?? 0,
  },
  ...{ timestamp: "2026-01-01T00:00:00Z", tts: false, pinned: false, mention_everyone: false },
  ...{ mentions: [], mention_roles: [], attachments: [], embeds: [], components: [] },
});

export class Discord {
  lastId = 1000;
  answers = new Map();

  async listen(host = "127.0.0.1") {
    this.server = createServer((request, response) => this.answer(request, response)).listen(0, "127.0.0.1");
    await once(this.server, "listening");
    this.url = `http://${host}:${this.server.address().port}`;
    new WebSocketServer({ server: this.server }).on("connection", (socket) => {
      this.socket = socket;
      socket.on("error", () => {});
      socket.on("message", (data) => this.hear(JSON.parse(data)));
      socket.send(JSON.stringify({ op: 10, d: { heartbeat_interval: 40_000 } }));
    });
  }

  hear({ op }) {
    const ready = {
      v: 10,
      user: user(999),
      guilds: [],
      session_id: "0",
      shard: [0, 1],
      application: { id: "999", flags: 0 },
    };
    if (op === 1) this.socket.send(JSON.stringify({ op: 11 }));
    if (op === 2) this.dispatch("READY", { ...ready, resume_gateway_url: this.url.replace("http", "ws") });
  }

  dispatch(t, d) {
    this.socket.send(JSON.stringify({ op: 0, s: ++this.lastId, t, d }));
  }

  async answer(request, response) {
    const body = JSON.parse((await text(request)).match(/^\{"\w+":.*\}(?=\r?$)/m)?.[0] ?? "{}");
    const interaction = request.url.match(/interactions\/(\d+)/)?.[1];
    const limit = { total: 1000, remaining: 1000, max_concurrency: 1, reset_after: 0 };
    const gateway = { url: this.url.replace("http", "ws"), shards: 1, session_start_limit: limit };
    this.answers.get(interaction)?.(body.data);
    if (interaction || request.method === "DELETE") return response.writeHead(204).end();
    const reply = request.url.includes("gateway")
      ? gateway
      : request.url.includes("commands")
        ? []
        : shown(++this.lastId, body);
    response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(reply));
  }

  /** Resolves to the bot's first answer. */
  interact({ id, name, channel }, type, data) {
    const interaction = String(++this.lastId);
    this.dispatch("INTERACTION_CREATE", {
      ...{ id: interaction, application_id: "999", type, token: "token", version: 1, locale: "en-US", data },
      ...{
        channel_id: String(channel),
        user: user(id, name),
        entitlements: [],
        attachment_size_limit: 1 << 20,
        context: 1,
      },
      ...{
        authorizing_integration_owners: { 0: "0" },
        app_permissions: "8",
        message: shown(1, { flags: 64 }),
      },
    });
    return new Promise((resolve) => this.answers.set(interaction, resolve));
  }

  person(id, name, channel = 100) {
    const who = { id, name, channel };
    const option = ([name, value]) => ({ name, value, type: 3 });
    return {
      id,
      at: (other) => this.person(id, name, other),
      slash: (command, options = {}) =>
        this.interact(who, 2, {
          id: "1",
          name: command,
          type: 1,
          options: Object.entries(options).map(option),
        }),
      click: (custom_id) => this.interact(who, 3, { custom_id, component_type: 2 }),
    };
  }
}
