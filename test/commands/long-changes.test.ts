import { expect, onTestFinished, test } from "vitest";
import { Call } from "../../commands/support/call.js";
import { openStore } from "../../src/store/index.js";
import { Refusal } from "../../src/text/refusal.js";

async function setUp() {
  const store = await openStore(":memory:");
  onTestFinished(() => store.close());
  const callIn = (channelId) =>
    new Call(store, {
      caller: { user: { id: "1", name: "Bo" }, channelRef: { channelId } },
      giveWay: async () => {},
    });
  /** Counts the channel's clock up, after `first`, and gives what it then says. */
  const tick = async (channelId, first = async (_session) => {}) => {
    const { reply } = await callIn(channelId).change(async (session) => {
      const { clock } = session.channel;
      await first(session);
      session.channel.clock = clock + 1;
      return { reply: { title: String(clock + 1) }, private: true };
    });
    return Number(reply.title);
  };
  const clockOf = (channelId) => callIn(channelId).read(({ channel }) => channel.clock);
  return { tick, clockOf, callIn };
}

/** Work that goes on for as long as `goesOn` says, and gives up where it is never paused. */
function busy(session, goesOn) {
  const start = performance.now();
  function* work() {
    while (goesOn()) {
      if (performance.now() - start > 20_000) throw new Error("Nothing else was let in");
      yield;
    }
  }
  return session.pace.run(work());
}

/** Calls `meanwhile` in its first attempt, and works until that is done. */
function longUntil(meanwhile) {
  let attempts = 0;
  let isDone = false;
  return (session) => {
    attempts += 1;
    if (attempts === 1) void meanwhile().then(() => (isDone = true));
    return busy(session, () => !isDone);
  };
}

test("another channel is served in the middle of a long change, which is saved once", async () => {
  const { tick, clockOf } = await setUp();
  await tick("long");
  expect(
    await tick(
      "long",
      longUntil(() => tick("quick")),
    ),
  ).toBe(2);
  expect([await clockOf("long"), await clockOf("quick")]).toEqual([2, 1]);
});

test("a change to the same channel waits for the long one", async () => {
  const { tick } = await setUp();
  let later = Promise.resolve(0);
  const meanwhile = () => {
    later = tick("long");
    return tick("quick");
  };
  expect([await tick("long", longUntil(meanwhile)), await later]).toEqual([1, 2]);
});

test("a long change is made again where its channel has been saved meanwhile", async () => {
  const { tick, callIn } = await setUp();
  const setClock = () =>
    callIn("long").changeWithoutAnswer({ channelId: "long" }, async ({ channel }) => (channel.clock = 10));
  expect(await tick("long", longUntil(setClock))).toBe(11);
});

test("a long change that is refused leaves nothing, not even what it wrote by itself", async () => {
  const { tick, clockOf, callIn } = await setUp();
  const long = longUntil(() => tick("quick"));
  const refused = tick("long", async (session) => {
    await long(session);
    await session.records.savePicture("long", "hash", new Uint8Array(1));
    throw new Refusal("No.");
  });
  await expect(refused).rejects.toThrow("No.");
  expect(await callIn("long").read(({ records }) => records.picture("long", "hash"))).toBeUndefined();
  expect(await clockOf("long")).toBe(0);
});

test("changes that come to one channel at once are made in their order, though one is refused", async () => {
  const { tick } = await setUp();
  const refuse = () => Promise.reject(new Refusal("No."));
  const settled = await Promise.allSettled([tick("busy"), tick("busy", refuse), tick("busy"), tick("busy")]);
  expect(settled.map(({ value }) => value)).toEqual([1, undefined, 2, 3]);
});
