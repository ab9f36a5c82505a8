// A stand-in for Discord on loopback: the gateway and the REST routes that the bot uses.
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { GatewayStandIn } from "./gateway.js";
import { APPLICATION, newId, TOKEN } from "./interactions.js";
import { messageFaults, shownText } from "./message-faults.js";

const EPHEMERAL = 64;
const DEFERRAL = 5;
const SUGGESTIONS = 8;

async function readBody(request) {
  const bytes = await buffer(request);
  const type = request.headers["content-type"] ?? "";
  if (!type.startsWith("multipart/"))
    return { json: bytes.length ? JSON.parse(String(bytes)) : {}, files: [] };
  const form = await new Response(bytes, { headers: { "content-type": type } }).formData();
  const uploads = [...form.values()].filter((part) => typeof part !== "string");
  const files = await Promise.all(
    uploads.map(async (file) => ({ name: file.name, bytes: Buffer.from(await file.arrayBuffer()) })),
  );
  return { json: JSON.parse(String(form.get("payload_json"))), files };
}

const error = (status, code, message) => ({ status, body: { code, message } });

/** What `fail` can answer a reply with. */
export const FAULTS = {
  tooLate: error(404, 10062, "Unknown interaction"),
  serverError: error(500, 0, "Internal Server Error"),
  rateLimited: { status: 429, headers: { "retry-after": "0.1" }, body: { retry_after: 0.1, global: false } },
};

export class StandIn {
  /** The value for DISCORD_API_URL. */
  url = "";
  gateway;
  /** Every request as "METHOD path", unless `recording` is off. */
  requests: string[] = [];
  recording = true;
  registrations: { path: string; commands }[] = [];
  /** The commands in force, by path. */
  commands = new Map();
  loginLimit = { total: 1000, remaining: 1000, reset_after: 86_400_000, max_concurrency: 16 };
  /** While set, it answers the request for the gateway's address. */
  gatewayFault;
  /** While set, it answers the registration of commands. */
  registrationFault;
  #server = createServer((request, response) =>
    this.#serve(request, response).catch(() => response.destroy()),
  );
  /** By interaction token. */
  #exchanges = new Map();

  static async start() {
    const standIn = new StandIn();
    await once(standIn.#server.listen(0, "127.0.0.1"), "listening");
    const host = `127.0.0.1:${standIn.#server.address().port}`;
    standIn.url = `http://${host}/api`;
    standIn.gateway = new GatewayStandIn(
      standIn.#server,
      `ws://${host}`,
      () => standIn.loginLimit.remaining--,
    );
    return standIn;
  }

  async close() {
    this.gateway.close();
    this.#server.closeAllConnections();
    await once(this.#server.close(), "close");
  }

  /**
   * Sends an interaction, and gives the reply once one has been accepted.
   * `fail` sees each attempt first, and may give a fault to answer with, or keep it waiting.
   */
  ask(interaction, { fail = undefined, shard = 0 } = {}): Promise<Reply> {
    return new Promise((resolve) => {
      this.#exchanges.set(interaction.token, { resolve, fail, attempts: 0 });
      this.gateway.dispatch("INTERACTION_CREATE", interaction, shard);
    });
  }

  /** Sends an interaction whose reply meets this fault every time. Resolves at the last of so many attempts. */
  lose(interaction, fault, attempts = 1): Promise<void> {
    return new Promise((resolve) => {
      const fail = (attempt) => {
        if (attempt === attempts) resolve();
        return fault;
      };
      this.ask(interaction, { fail });
    });
  }

  /** The requests that were made to answer this interaction. */
  requestsFor({ token }) {
    return this.requests.filter((request) => request.split("/").includes(token));
  }

  async #serve(request, response) {
    const path = decodeURIComponent(request.url).replace("/api/v10", "");
    if (this.recording) this.requests.push(`${request.method} ${path}`);
    const { status = 200, headers = {}, body } = await this.#route(request, path, await readBody(request));
    response.writeHead(status, body ? { "content-type": "application/json", ...headers } : headers);
    response.end(body && JSON.stringify(body));
  }

  async #route({ method, headers }, path, content) {
    const [, root, , token] = path.split("/");
    if (root === "interactions" || root === "webhooks") return this.#answer(method, root, token, content);
    if (headers.authorization !== `Bot ${TOKEN}`) return error(401, 0, "401: Unauthorized");
    if (path === "/gateway/bot") {
      if (this.gatewayFault) return this.gatewayFault;
      return { body: { url: this.gateway.url, shards: 1, session_start_limit: this.loginLimit } };
    }
    if (!path.startsWith(`/applications/${APPLICATION}/`)) return error(404, 0, "Not Found");
    if (this.registrationFault) return this.registrationFault;
    if (method === "PUT") {
      this.registrations.push({ path, commands: content.json });
      this.commands.set(
        path,
        content.json.map((command) => ({ ...command, id: newId(), version: newId() })),
      );
    }
    return { body: this.commands.get(path) ?? [] };
  }

  async #answer(method, root, token, { json, files }) {
    const exchange = this.#exchanges.get(token);
    if (!exchange) return FAULTS.tooLate;
    const fault = await exchange.fail?.(++exchange.attempts);
    if (fault) return fault;
    if (root === "webhooks") return this.#followUp(method, token, json, files);
    if (exchange.acknowledged) return error(400, 40060, "Interaction has already been acknowledged.");
    exchange.acknowledged = true;
    if (json.type === SUGGESTIONS) exchange.resolve({ choices: json.data.choices });
    else if (json.type === DEFERRAL) exchange.deferredFlags = json.data.flags;
    else return this.#accept(token, json.data, files) ?? { status: 204 };
    return { status: 204 };
  }

  /** As on Discord, a deferral's audience holds for the next message, unless the deferral is deleted first. */
  #followUp(method, token, json, files) {
    const exchange = this.#exchanges.get(token);
    if (!exchange.acknowledged) return error(404, 10015, "Unknown Webhook");
    if (method === "DELETE") {
      exchange.deleted = true;
      return { status: 204 };
    }
    const flags = exchange.deleted ? json.flags : exchange.deferredFlags;
    return this.#accept(token, { ...json, flags }, files) ?? { body: {} };
  }

  #accept(token, body, files) {
    const faults = messageFaults(body);
    if (faults.length > 0) return error(400, 50035, `Invalid Form Body: ${faults.join(", ")}`);
    const { resolve, deferredFlags } = this.#exchanges.get(token);
    if (!this.recording) this.#exchanges.delete(token);
    const deferred = deferredFlags !== undefined;
    resolve({ body, files, deferred, private: Boolean(body.flags & EPHEMERAL), text: shownText(body) });
    return undefined;
  }
}

export interface Reply {
  body;
  files: { name: string; bytes: Buffer }[];
  /** All that a reader sees. */
  text: string;
  private: boolean;
  deferred: boolean;
  /** Of autocomplete, which has nothing else. */
  choices: { name: string; value: string }[];
}
