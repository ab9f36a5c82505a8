import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { eventually, numberOf, numbersIn, setUp } from "../support/bot.js";
import { FAULTS } from "../support/exchange.js";
import { newTimedId, seat } from "../support/interactions.js";

const HOUR = 3_600_000;

/** The interaction as it would be, had Discord made it so many milliseconds ago by this host's clock. */
const aged = (interaction, age) => ({ ...interaction, id: newTimedId(Date.now() - age) });

async function dropAndComeBack(resumeUrl) {
  const { discord, start } = await setUp();
  discord.gateway.resumeUrl = resumeUrl;
  const bot = await start();
  discord.gateway.drop();
  await bot.logs("Reconnected");
  const reply = await discord.ask(seat().command("shoot"));
  return [discord.gateway.logins.length, numberOf(reply)];
}

test("a resume host that answers 503, or isn't found, is tried a few times and left for a new login", async () => {
  let tries = 0;
  const host = createServer((_, response) => {
    tries++;
    response.writeHead(503).end();
  });
  await once(host.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => host.close());
  const urls = [`ws://127.0.0.1:${host.address().port}`, "ws://resume.invalid"];
  expect(await Promise.all(urls.map(dropAndComeBack))).toEqual([
    [2, 1],
    [2, 1],
  ]);
  expect(tries).toBeGreaterThan(1);
  expect(tries).toBeLessThan(7);
});

test.each([0, -HOUR, HOUR])(
  "with the host's clock %i ms ahead, stale interactions spend nothing and new ones act",
  async (ahead) => {
    const { discord, start } = await setUp();
    const bot = await start();
    const bo = seat();
    const shot = (age = 0) => aged(bo.command("shoot"), ahead + age);
    const send = async (hooks?) => numbersIn(await discord.ask(shot(), hooks));

    // These are replayed before the bot has seen any other.
    discord.gateway.drop();
    for (const age of [60_000, 40_000, 20_000]) discord.lose(shot(age), FAULTS.tooLate);
    expect(await send()).toEqual([1]);
    await bot.logs("too late to answer", 3);

    // One can also be held up on a connection that never drops.
    await discord.lose(shot(20_000), FAULTS.tooLate);
    await bot.logs("too late to answer", 4);
    expect(await send()).toEqual([2]);
  },
);

test("a clock that is ahead costs one deferral, which is private, and then none", async () => {
  const { discord, start } = await setUp();
  await start();
  const bo = seat();
  const hidden = aged(bo.command("shoot", { hidden: true }), HOUR);
  expect(await discord.ask(hidden)).toMatchObject({ private: true, deferred: true });
  await eventually(() => discord.requestsFor(hidden).length === 2);
  expect(discord.requestsFor(hidden)[1]).toMatch(/^PATCH/);
  expect(await discord.ask(aged(bo.command("shoot"), HOUR))).toMatchObject({
    private: false,
    deferred: false,
  });
});
