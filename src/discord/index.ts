import type { Server } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { GatewayDispatchEvents } from "discord.js";
import { Refusal } from "../text/refusal.js";
import { tuneV8 } from "../workers/v8.js";
import { BackgroundTasks, type Parts } from "./background.js";
import { startCleanup } from "./cleanup.js";
import { Gateway } from "./gateway.js";
import { Handler } from "./handler.js";
import type { Metrics } from "./monitoring.js";
import { keepCommandsRegistered } from "./registration.js";

/** Together under the ten seconds that Docker allows between SIGTERM and SIGKILL. */
const CLOSING_TIME = 1000;
const FINISHING_TIME = 7000;
const LEAVING_TIME = 1500;

/** A second signal changes nothing: under npm, one Ctrl-C can come from both the terminal and npm. */
function stopSignal(): Promise<undefined> {
  return new Promise((resolve) => {
    for (const signal of ["SIGTERM", "SIGINT"]) process.on(signal, () => resolve(undefined));
  });
}

async function atMost(time: number, work: Promise<unknown>): Promise<void> {
  const done = new AbortController();
  await Promise.race([work, sleep(time, undefined, { signal: done.signal })]).finally(() => done.abort());
}

/** The library for metrics is loaded only where there is a port to serve them on. */
async function startMonitoring(
  gateway: Gateway,
  { settings, store, pool }: Parts,
): Promise<{ health?: Server; metrics?: Metrics }> {
  if (!settings.healthPort) return {};
  const { Metrics, serveHealth } = await import("./monitoring.js");
  const metrics = new Metrics(pool.queues);
  const checks = { gateway: () => gateway.isUp(), database: () => store.ping() };
  return { health: await serveHealth(settings.healthPort, checks, metrics.registry), metrics };
}

/** Gives the reason where it had to stop, and nothing where it was asked to. */
async function serve(parts: Parts): Promise<string | undefined> {
  const { settings, pool, logger } = parts;
  if (!settings.token) {
    return "DISCORD_TOKEN isn't set. Put the bot's token in .env or the environment: see docs/discord.md.";
  }
  tuneV8();
  const gateway = new Gateway(settings.token, settings, logger);
  const { health, metrics } = await startMonitoring(gateway, parts);
  const handler = new Handler(gateway.rest, parts, metrics);
  gateway.onEvent((event, shard) => {
    if (event.t === GatewayDispatchEvents.InteractionCreate)
      handler.receive(event.d, gateway.isCatchingUp(shard));
  });
  const tasks = new BackgroundTasks(logger);
  keepCommandsRegistered(gateway, tasks, parts);
  startCleanup(gateway, tasks, parts);

  const reason = await Promise.race([stopSignal(), gateway.run()]);

  if (!reason) logger.info("Stopping");
  health?.close();
  await atMost(CLOSING_TIME, gateway.close());
  await atMost(FINISHING_TIME, Promise.all([handler.finish(), tasks.stop()]));
  // A job that is still running fails, and its user is told so in the time that is left.
  void pool.close();
  return reason;
}

/** Runs until a signal comes or it can't go on, and gives the exit code. The caller closes the store. */
export async function runBot(parts: Parts): Promise<number> {
  const reason = await serve(parts).catch((error: unknown) => {
    if (error instanceof Refusal) return error.message;
    throw error;
  });
  if (reason) process.stderr.write(`${reason}\n`);
  const code = reason ? 1 : 0;
  // discord.js may be left reconnecting or retrying, which would keep the process alive for good.
  setTimeout(() => process.exit(code), LEAVING_TIME).unref();
  return code;
}
