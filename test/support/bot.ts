// Starts the built program against the stand-in, each time in a folder of its own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, onTestFinished, vi } from "vitest";
import { StandIn } from "./discord.js";
import { TOKEN } from "./interactions.js";
import { programArguments } from "./program.js";

export const BUILT_WORKERS = new URL("../../dist/src/workers/", import.meta.url);

export const eventually = (check) => vi.waitUntil(check, { timeout: 60_000, interval: 20 });

/** The number in the footer of a reply's own embed, or of another of its embeds. */
export const numberOf = (reply, embed = -1) =>
  Number(reply.body.embeds.at(embed).footer.text.match(/#(\d+)/)[1]);

/** The numbers of all a reply's embeds. The seeds' hashes may come on a card of their own, which has none. */
export const numbersIn = (reply) =>
  reply.body.embeds.flatMap(({ footer }, at) => (footer ? numberOf(reply, at) : []));

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

class Bot {
  stdout = "";
  stderr = "";
  /** Gives the exit code. */
  exited: Promise<number>;
  #child;

  constructor(args, cwd, env) {
    this.#child = spawn(process.execPath, programArguments(args), {
      cwd,
      env,
      stdio: ["ignore", "pipe", "pipe"],
    });
    this.#child.stdout.setEncoding("utf8").on("data", (text) => (this.stdout += text));
    this.#child.stderr.setEncoding("utf8").on("data", (text) => (this.stderr += text));
    this.exited = once(this.#child, "close").then(([code]) => code);
  }

  get pid() {
    return this.#child.pid;
  }

  /** Waits until its log has these words, so many times over. */
  async logs(words, times = 1) {
    await eventually(() => {
      if (this.stderr.split(words).length > times) return true;
      if (this.#child.exitCode !== null) throw new Error(`The bot has exited: ${this.stderr}`);
      return false;
    });
  }

  stop(signal = "SIGTERM") {
    this.#child.kill(signal);
    return this.exited;
  }
}

/** A stand-in and a database. All of it goes when the test ends, or at the given hook. */
export async function setUp(atEnd = onTestFinished) {
  const discord = await StandIn.start();
  const folder = mkdtempSync(join(tmpdir(), "firefight-"));
  const database = join(folder, "bot.db");
  const bots: Bot[] = [];
  atEnd(async () => {
    await Promise.all(bots.map((bot) => bot.stop("SIGKILL")));
    await discord.close();
    rmSync(folder, { recursive: true });
  });

  /** Starts the program. Nothing of this process's environment reaches it. */
  function launch(settings = {}, args = ["bot"]) {
    const env = { DISCORD_TOKEN: TOKEN, DISCORD_API_URL: discord.url, DATABASE_URL: database, ...settings };
    const bot = new Bot(args, folder, env);
    bots.push(bot);
    return bot;
  }

  /** Starts the bot, and waits until it is ready. */
  async function start(settings = {}) {
    const bot = launch(settings);
    await bot.logs('"msg":"Commands ');
    return bot;
  }

  return { discord, folder, database, launch, start };
}

/** One running bot for all the tests of a file, which keep apart by using channels and users of their own. */
export async function shareBot(settings = {}) {
  const { start, ...rest } = await setUp(afterAll);
  return { ...rest, bot: await start(settings) };
}
