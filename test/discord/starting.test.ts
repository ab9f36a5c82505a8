import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "better-sqlite3";
import { expect, test } from "vitest";
import { eventually, freePort, setUp } from "../support/bot.js";
import { serverCreated } from "../support/gateway.js";
import { APPLICATION, newId, seat, TOKEN } from "../support/interactions.js";

const partsOf = (part) => [part, ...[...(part.options ?? []), ...(part.choices ?? [])].flatMap(partsOf)];
const lengthOf = ({ name, description = "", value = "" }) => `${name}${description}${value}`.length;

function expectWithinLimits(command) {
  const parts = partsOf(command);
  expect(parts.reduce((sum, part) => sum + lengthOf(part), 0)).toBeLessThanOrEqual(8000);
  for (const { name, description, options = [], choices = [] } of parts.filter(
    (part) => !("value" in part),
  )) {
    expect(name).toMatch(/^[-_a-z0-9]{1,32}$/);
    expect(description).toMatch(/^.{1,100}$/);
    expect(Math.max(options.length, choices.length)).toBeLessThanOrEqual(25);
    expect(new Set(options.map((option) => option.name)).size).toBe(options.length);
    expect(options.map((option) => (option.required ? "r" : "o")).join("")).toMatch(/^r*o*$/);
  }
}

async function expectOneLine(bot, pattern) {
  expect(await bot.exited).toBe(1);
  expect(bot.stderr.trim().split("\n")).toEqual([expect.stringMatching(pattern)]);
}

test("commands are registered within Discord's limits, and only when they have changed", async () => {
  const { discord, start, database } = await setUp();
  const bot = await start();
  const [{ path, commands }] = discord.registrations;
  expect(path).toBe(`/applications/${APPLICATION}/commands`);
  expect(commands.map(({ name }) => name)).toEqual(
    expect.arrayContaining([
      "shoot",
      "burst",
      "suppress",
      "grenade",
      "fumble",
      "crit",
      "cover",
      "game",
      "help",
    ]),
  );
  commands.forEach(expectWithinLimits);
  expect(commands[0]).toMatchObject({ contexts: [0, 1], integration_types: [0] });
  expect(discord.gateway.logins).toMatchObject([{ intents: 1 }]);
  expect(bot.stdout).toContain(`https://discord.com/oauth2/authorize?client_id=${APPLICATION}`);

  await bot.stop();
  await (await start()).stop();
  expect(discord.registrations).toHaveLength(1);

  new Database(database)
    .exec("update firefight_meta set value = 'older' where key like 'commands:%'")
    .close();
  await start();
  expect(discord.registrations).toHaveLength(2);
});

test("commands that were replaced or removed at Discord are registered again", async () => {
  const { discord, start } = await setUp();
  await (await start()).stop();
  discord.commands.get(discord.registrations[0].path)[0].version = newId();
  await (await start()).stop();
  discord.commands.clear();
  await start();
  expect(discord.registrations).toHaveLength(3);
});

test("a server's own commands go with DISCORD_GUILD_ID, and come back with it", async () => {
  const { discord, start } = await setUp();
  const server = newId();
  const inServer = () => discord.commands.get(`/applications/${APPLICATION}/guilds/${server}/commands`);
  await (await start({ DISCORD_GUILD_ID: server })).stop();
  await (await start()).stop();
  expect(inServer()).toEqual([]);
  await start({ DISCORD_GUILD_ID: server });
  expect(inServer()).not.toEqual([]);
});

test("commands for one server wait until the bot is invited there", async () => {
  const { discord, launch } = await setUp();
  const server = newId();
  discord.registrationFault = { status: 403, body: { code: 50001, message: "Missing Access" } };
  const bot = launch({ DISCORD_GUILD_ID: server });
  await bot.logs("has the bot been invited");
  discord.registrationFault = undefined;
  discord.gateway.dispatch("GUILD_CREATE", serverCreated(server));
  const { path, commands } = await eventually(() => discord.registrations[0]);
  expect(path).toBe(`/applications/${APPLICATION}/guilds/${server}/commands`);
  expect(commands[0].contexts).toBeUndefined();
});

test("with a token in .env, the bare program is the bot", async () => {
  const { discord, folder, launch } = await setUp();
  writeFileSync(join(folder, ".env"), `DISCORD_TOKEN=${TOKEN}\nSHARD_COUNT=\nHEALTH_PORT=\n`);
  await launch({ DISCORD_TOKEN: undefined }, []).logs("Commands registered");
  expect((await discord.ask(seat().command("shoot"))).private).toBe(false);
});

test("a missing token, a wrong token, a bad setting and no connection each give one line", async () => {
  const { launch } = await setUp();
  await expectOneLine(launch({ DISCORD_TOKEN: "" }), /DISCORD_TOKEN/);
  await expectOneLine(launch({ DISCORD_TOKEN: "wrong" }), /rejected DISCORD_TOKEN/);
  await expectOneLine(launch({ HEALTH_PORT: "web" }), /HEALTH_PORT must be/);
  await expectOneLine(
    launch({ DISCORD_API_URL: `http://127.0.0.1:${await freePort()}/api` }),
    /Couldn't connect/,
  );
});

test("a damaged database, or one from a newer release, is refused and left untouched", async () => {
  const { discord, database, launch, start } = await setUp();
  await (await start()).stop();
  new Database(database).exec("update firefight_meta set value = '999' where key = 'schema-version'").close();
  const newer = readFileSync(database);
  await expectOneLine(launch(), /newer release/);
  expect(readFileSync(database).equals(newer)).toBe(true);

  const damaged = Buffer.from(newer).fill(0xff, 100);
  writeFileSync(database, damaged);
  await expectOneLine(launch(), /damaged/);
  expect(readFileSync(database).equals(damaged)).toBe(true);
  expect(discord.gateway.logins).toHaveLength(1);
});

test("a page in place of Discord's answer gives one line", async () => {
  const { discord, launch } = await setUp();
  discord.gatewayFault = { headers: { "content-type": "text/html" }, body: "<html>" };
  await expectOneLine(launch(), /something else answered.*DISCORD_API_URL/);
});
