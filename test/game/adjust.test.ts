import { expect, test } from "vitest";
import { openTable } from "../support/table.js";

const ANA = ["/game start rules:traveller", "@ana /gun traveller name:Rifle capacity:9"];

test("damage is set, or with a sign changed, in public and in the log", async () => {
  const table = await openTable(...ANA, "@ana /adjust damage:5", "@ana /adjust damage:+4 location:left arm");
  expect(await table.refused("@ana /adjust damage:-3")).toContain("torso or left arm");
  expect((await table.ok("@ana /adjust damage:-9 location:torso", "@ana /adjust damage:-3")).private).toBe(
    false,
  );
  expect(await table.characters()).toMatchObject([{ wounds: { "left arm": 1 } }]);
  expect((await table.ok("@bo /log show")).text).toContain("ana adjusts ana");
});

test("only the conditions that are named are cleared", async () => {
  const table = await openTable(...ANA, "@ana /adjust condition:prone", "@ana /adjust condition:in smoke");
  expect(await table.refused("@ana /adjust clear:-")).toContain("prone, in smoke or all");
  await table.ok("@ana /adjust clear:Smoke");
  expect(await table.characters()).toMatchObject([{ conditions: [{ text: "prone" }] }]);
});

test("a player's removal of a gun is logged, since saving it again refills it", async () => {
  const table = await openTable(...ANA, "@ana /gun remove name:Rifle");
  expect((await table.ok("/log show")).text).toContain("ana removes Rifle");
});

test("the dead stay dead when hit again, and stop bleeding", async () => {
  const shot = (critical) => `/shoot target:X skill:100 dice:attack=50 critical=${critical}`;
  const table = await openTable("/char rolemaster name:X npc:true hits:900", shot(23), shot(100));
  expect((await table.ok(shot(23))).text).toContain("X: dead");
  expect((await table.ok("/round")).text).not.toContain("X:");
});

test("housekeeping between games starts none", async () => {
  const table = await openTable(
    ...ANA,
    "/game end",
    "/game settings name:table-dice value:gm",
    "/game gm user:bo",
  );
  expect(await table.ok("/game start")).toMatchObject({
    files: [],
    text: expect.stringContaining("Game 2 begins"),
  });
});

test("a gun forgets its modes when its action changes, and keeps them otherwise", async () => {
  const table = await openTable("/gun rolemaster name:Iron", "/shoot mode:double dice:attack=20,20");
  const spent = async (edit) =>
    (await table.ok(`/gun rolemaster name:Iron ${edit}`, "/shoot dice:attack=20,20")).result.spent;
  expect([await spent("skill:5"), await spent("action:bolt")]).toEqual([2, 1]);
});

test("a change to an NPC's damage is told apart from a new total, which stays unsaid", async () => {
  const table = await openTable("/char rolemaster name:Thug npc:true hits:90");
  const { text } = await table.ok("/adjust who:Thug damage:47");
  expect(text).toContain("Damage set to a new total");
  expect(text).not.toMatch(/\b47\b/);
  expect((await table.ok("/adjust who:Thug damage:-3")).text).toContain("Damage −3");
  expect((await table.ok("/adjust who:Thug clear:all")).text).toContain("give damage:0");
});
