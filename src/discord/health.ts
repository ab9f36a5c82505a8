import { once } from "node:events";
import { createServer, type Server } from "node:http";
import { Refusal } from "../text/refusal.js";

export interface Checks {
  gateway(): boolean;
  /** Rejects where the database can't be used. */
  database(): Promise<unknown>;
}

async function examine(checks: Checks): Promise<{ gateway: boolean; database: boolean }> {
  const database = await checks.database().then(
    () => true,
    () => false,
  );
  return { gateway: checks.gateway(), database };
}

/** Answers at any path: 200 where both checks pass, otherwise 503, with each one's state as JSON. */
export async function serveHealth(port: number, checks: Checks): Promise<Server> {
  const server = createServer(async (_request, response) => {
    const state = await examine(checks);
    const ok = state.gateway && state.database;
    response.writeHead(ok ? 200 : 503, { "content-type": "application/json", connection: "close" });
    response.end(JSON.stringify({ ok, ...state }));
  });
  try {
    await once(server.listen(port), "listening");
  } catch {
    throw new Refusal(`Port ${port} is taken, or not open to this user. Choose another HEALTH_PORT.`);
  }
  return server;
}
