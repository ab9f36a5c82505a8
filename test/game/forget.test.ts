import { expect, test } from "vitest";
import { answer } from "../../commands/index.js";
import { verifyLog } from "../../src/log/verify.js";
import { openTable } from "../support/table.js";

const PLAYED = [
  "/game start rules:traveller",
  "@anastasia /gun traveller name:Rifle capacity:9",
  "@anastasia /shoot target:G1",
  "@anastasia /reload",
  "@anastasia /roll d6",
  "@bo /shoot target:anastasia skill:5 dice:attack=4,4 location=8 damage=1,1,1",
];

test("forgetting a channel needs Manage Channels and a confirmation, and says so in public", async () => {
  const table = await openTable(...PLAYED, "/game gm user:bo");
  expect(await table.refused("@bo /game forget")).toContain("Manage Channels");
  expect((await table.ok("/game forget")).private).toBe(true);
  expect(await table.characters()).toHaveLength(1);
  await table.refused("@bo press Confirm");
  expect((await table.ok("press Confirm")).private).toBe(false);
  expect(await table.characters()).toEqual([]);
  expect(await table.store.read((records) => records.channel("local"))).toBeUndefined();
  await table.refused("press Confirm");
  expect((await table.ok("/shoot")).result).toMatchObject({ number: 1, rules: "rolemaster" });
});

test("forgetting oneself leaves neither name nor id in the log, which still verifies", async () => {
  const table = await openTable(...PLAYED, "@anastasia /game forget me:true");
  expect(await table.characters()).toEqual([]);
  const query = { actionsOf: "", order: "oldest", limit: 10 };
  const erased = await table.store.read((records) =>
    records.lines({ channelId: "local", ordinal: 1 }, query),
  );
  expect(erased).toHaveLength(2);
  expect(JSON.stringify(erased)).not.toMatch(/anastasia/i);
  const [markdown, json] = (await table.ok("/game end")).files.map(({ base64 }) =>
    Buffer.from(base64, "base64"),
  );
  expect(`${markdown}${json}`).not.toMatch(/anastasia/i);
  expect(verifyLog(json).ok).toBe(true);
});

test("forgetting oneself in a channel reaches its threads", async () => {
  const table = await openTable(...PLAYED);
  const place = { channelId: "thread", serverId: "local", parentId: "local" };
  const caller = { user: { id: "anastasia", name: "anastasia" }, place, managesChannels: false };
  const inThread = (command, subcommand) =>
    answer(table.store, { caller, input: { command, subcommand, options: {} } });
  expect((await inThread("shoot")).result.left).toBe(8);
  await table.ok("@anastasia /game forget me:true");
  expect(JSON.stringify([await inThread("status"), await inThread("log", "show")])).not.toContain(
    "anastasia",
  );
});
