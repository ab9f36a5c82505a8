import { expect, test } from "vitest";
import { eventually, numbersIn, setUp, shareBot } from "../support/bot.js";
import { seat } from "../support/interactions.js";

const { discord } = await shareBot();

const never = () => new Promise(() => {});

test("an interaction with parts missing, or a broken event, doesn't stop the bot", async () => {
  discord.gateway.dispatch("INTERACTION_CREATE", null);
  discord.gateway.dispatch("CHANNEL_DELETE", null);
  const shot = { ...seat().command("shoot"), entitlements: undefined };
  expect(numbersIn(await discord.ask(shot))).toEqual([1]);
});

test.each([undefined, 4000])(
  "a gateway that drops (code %s) is resumed, with no event lost",
  async (code) => {
    const bo = seat();
    const { resumes } = discord.gateway;
    await discord.ask(bo.command("shoot"));
    discord.gateway.drop(code);
    expect(numbersIn(await discord.ask(bo.command("shoot")))).toEqual([2]);
    expect([discord.gateway.logins.length, discord.gateway.resumes]).toEqual([1, resumes + 1]);
  },
);

test("numbers and buttons outlive a restart, and an event sent twice acts once across it", async () => {
  const { discord, start } = await setUp();
  const bot = await start();
  const bo = seat();
  const shot = bo.command("shoot");
  const reply = discord.ask(shot);
  discord.gateway.dispatch("INTERACTION_CREATE", shot);
  const first = await reply;
  await bot.stop();
  await start();
  discord.gateway.dispatch("INTERACTION_CREATE", shot);
  expect(numbersIn(await discord.ask(bo.press(first, "Again")))).toEqual([2]);
  expect(numbersIn(await discord.ask(bo.command("shoot")))).toEqual([3]);
  expect(discord.requestsFor(shot)).toHaveLength(1);
});

test("a result in flight is late once its process has died, unless it had arrived", async () => {
  const { discord, start } = await setUp();
  const bot = await start();
  const bo = seat();
  await discord.lose(bo.command("shoot"), never());
  expect(numbersIn(await discord.ask(bo.command("shoot"), { failAfter: never }))).toEqual([2]);
  await bot.stop("SIGKILL");
  await start();
  expect(numbersIn(await discord.ask(bo.command("shoot")))).toEqual([1, 3]);
});

// Logins are five seconds apart, which the tests above have mostly used up.
test("a session that is lost is replaced", async () => {
  discord.gateway.invalidateSession();
  await eventually(() => discord.gateway.logins.length === 2);
  expect(numbersIn(await discord.ask(seat().command("shoot")))).toEqual([1]);
});
