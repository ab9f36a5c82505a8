import { join } from "node:path";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { eventually, freePort, numberOf, setUp } from "../support/bot.js";
import { newChannel, newId, person, SERVER, seat } from "../support/interactions.js";

test("a locked database gives a private error, spends nothing, and recovers", async () => {
  const { discord, database, start } = await setUp();
  await start();
  const bo = seat();
  await discord.ask(bo.command("shoot"));
  const holder = new Database(database).exec("begin immediate");
  const error = await discord.ask(bo.command("shoot"));
  holder.close();
  expect(error).toMatchObject({ private: true, deferred: false, text: expect.stringMatching(/database/) });
  const next = await discord.ask(bo.command("shoot"));
  expect([numberOf(next), next.body.embeds.length]).toEqual([2, 1]);
});

test("a handler that fails answers in private and leaves nothing half done", async () => {
  const { discord, database, start } = await setUp();
  const bot = await start();
  const bo = seat();
  await discord.ask(bo.command("shoot"));
  const editor = new Database(database);
  editor.exec("create trigger broken before insert on receipts begin select raise(abort, 'broken'); end");
  const error = await discord.ask(bo.command("shoot"));
  editor.exec("drop trigger broken").close();
  expect(error.private).toBe(true);
  await bot.logs('"level":50');
  expect(numberOf(await discord.ask(bo.command("shoot")))).toBe(2);
});

test("a server's data goes when the bot is removed, and not in an outage", async () => {
  const { discord, start } = await setUp();
  const bot = await start();
  const [here, elsewhere] = [seat(), seat(newChannel(newId()))];
  const shoot = async (by) => numberOf(await discord.ask(by.command("shoot")));
  await Promise.all([shoot(here), shoot(elsewhere)]);
  discord.gateway.dispatch("GUILD_DELETE", { id: SERVER, unavailable: true });
  expect(await shoot(here)).toBe(2);
  discord.gateway.dispatch("GUILD_DELETE", { id: SERVER });
  await bot.logs("deleted its data");
  expect([await shoot(here), await shoot(elsewhere)]).toEqual([1, 2]);
});

test("the health check follows the gateway", async () => {
  const { discord, start } = await setUp();
  const port = await freePort();
  await start({ HEALTH_PORT: String(port) });
  const check = () => fetch(`http://127.0.0.1:${port}/health`);
  expect(await (await check()).json()).toEqual({ ok: true, gateway: true, database: true });
  discord.loginLimit.remaining = 1;
  discord.gateway.invalidateSession();
  await eventually(async () => (await check()).status === 503);
  expect(await (await check()).json()).toEqual({ ok: false, gateway: false, database: true });
});

test("a backup can be taken while the bot runs, and played on from", async () => {
  const { discord, folder, launch, start } = await setUp();
  const bot = await start();
  const bo = seat();
  await discord.ask(bo.command("shoot"));
  const copy = join(folder, "copy.db");
  expect(await launch({}, ["backup", copy]).exited).toBe(0);
  await bot.stop();
  await start({ DATABASE_URL: copy });
  expect(numberOf(await discord.ask(bo.command("shoot")))).toBe(2);
});

test("two shards on one channel share no number, and don't take each other's replies for lost", async () => {
  const { discord, start } = await setUp();
  await start({ SHARD_IDS: "0", SHARD_COUNT: "2" });
  await start({ SHARD_IDS: "1", SHARD_COUNT: "2" });
  expect(discord.gateway.logins.map(({ shard }) => shard.join("/"))).toEqual(["0/2", "1/2"]);
  const channel = newChannel();
  const rolls = Array.from({ length: 40 }, () =>
    seat(channel, person("Bo")).command("roll", { expression: "d6" }),
  );
  const replies = await Promise.all(rolls.map((roll, index) => discord.ask(roll, { shard: index % 2 })));
  expect(replies.map((reply) => numberOf(reply)).sort((a, b) => a - b)).toEqual(
    rolls.map((_, index) => index + 1),
  );
  expect(replies.filter((reply) => reply.body.embeds.length > 1)).toEqual([]);
});
