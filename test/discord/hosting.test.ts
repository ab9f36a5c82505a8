import { join } from "node:path";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { eventually, freePort, numberOf, setUp } from "../support/bot.js";
import { manager, newChannel, newId, SERVER, seat } from "../support/interactions.js";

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

test("/game forget deletes a channel's game once it is confirmed", async () => {
  const { discord, start } = await setUp();
  await start();
  const gm = seat(newChannel(), manager("Gil"));
  await discord.ask(gm.command("shoot"));
  const question = await discord.ask(gm.command("game forget"));
  const [{ label }] = question.body.components[0].components;
  expect((await discord.ask(gm.press(question, label))).private).toBe(false);
  expect(numberOf(await discord.ask(gm.command("shoot")))).toBe(1);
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
