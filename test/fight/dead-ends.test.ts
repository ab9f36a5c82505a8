// Places where a player could get stuck or be misled in a fight.
import { expect, test } from "vitest";
import { RULE_SET_NAMES } from "../../src/rules/index.js";
import { openTable } from "../support/table.js";
import { ANA_AND_GUARD, characterNamed, placing } from "./support.js";

test.each(RULE_SET_NAMES)("in %s, one command and two taps lead to a player's first turn", async (rules) => {
  const table = await openTable(`/game start rules:${rules} seed:first`, "/library load name:thug count:4");
  expect((await table.ok("press Fight at 10 m")).text).toContain("Players, tap Join");
  await table.ok("@ana press Join");
  let answer = await table.ok("/status");
  while (answer.result.fight.turn !== "ana") answer = await table.ok("press End turn");
  expect((await table.ok("@ana press Shoot")).result.attacks[0].shooter).toBe("ana");
  expect(await table.refused("press Fight at 30 m")).toContain("A fight is on already");
});

test("a card with no Shoot says why", async () => {
  const table = await openTable("/game start rules:twerps", "/library load name:thug");
  await table.ok("@ana /char twerps name:Ana st:1");
  const { text, buttons } = await table.ok("/fight start range:200");
  expect(buttons.join()).not.toContain("Shoot");
  expect(text).toMatch(/No shot: .*hexes/);
});

test("a player whose character is dead is told how to come back", async () => {
  const table = await openTable(
    "/game start rules:twerps",
    "@ana /char twerps name:Ana",
    "/library load name:thug",
  );
  await table.ok("/adjust who:Ana damage:9", "/fight start range:3");
  expect(await table.refused("@ana press Join")).toContain("/char new");
  const { result } = await table.ok("@ana /char new", "@ana submit name:Rita", "@ana press Join");
  expect(result.fight.order).toContain("Rita");
  expect((await table.ok("/fight join who:Ana")).text).not.toContain("acts");
});

test.each(RULE_SET_NAMES)("in %s, suppression leaves out the fallen, even where all are", async (rules) => {
  const table = await openTable(`/game start rules:${rules}`, "@ana /library load name:soldier");
  await table.ok(
    "/library load name:thug count:2",
    "/fight start range:10",
    "/adjust who:Thug condition:dead",
  );
  const { result } = await table.ok("@ana /suppress target:Thug1, Thug2");
  expect(result).toMatchObject({ attacks: [], caught: [] });
  expect(result.spent).toBeGreaterThan(0);
});

test("a long reload is told of only while it runs", async () => {
  const table = await openTable(...ANA_AND_GUARD, "@ana /gun rolemaster name:M preset:musket feed:rifled");
  await table.ok("/fight start range:50", "@ana /adjust loaded:0");
  expect((await table.ok("@ana /reload activity:250")).text).toContain("Runs on");
  expect((await table.ok("/round")).text).toMatch(/being loaded \(1 round\)\nNothing left/);
  expect((await table.ok("/round")).text).toMatch(/M 1\/1(?!.*being loaded).*\n50% left/);
  expect((await table.ok("@ana /move toward:Guard by:5")).text).not.toContain("Runs on");
});

test("other ammunition comes from the spare rounds alone, and a player can't edit it in", async () => {
  const table = await openTable(...ANA_AND_GUARD, "@ana /gun rolemaster name:R with:spare-rounds=4");
  await table.ok("/fight start range:50");
  expect(await table.refused("@ana /gun rolemaster name:R ammo:glaser")).toContain("/reload ammo:glaser");
  await table.ok("@ana /reload ammo:glaser");
  expect((await table.ok("/status")).text).toContain("R 4/30 glaser + 30");
});

test("a friend in the same line is beside a shooter, whichever enemy they fire at", async () => {
  for (const target of ["T1", "T3"]) {
    const table = await openTable("/game start rules:gurps", "/char gurps name:T count:3");
    await table.ok("@ana /char gurps name:Ana", "@bo /char gurps name:Bo", "/fight start range:10");
    const { text } = await table.ok(`@ana /shoot target:${target} dice:attack=6,6,6 table=1,1,2`);
    expect(text).toContain("Bo is hit");
  }
});

test.each(["/fight leave who:Ana", "/char remove name:Ana"])(
  "%s calls off the suppression that waits",
  async (line) => {
    const table = await openTable(
      ...ANA_AND_GUARD,
      "/fight start range:100",
      "/suppress as:Guard target:Ana",
    );
    expect((await table.ok(line)).text).toContain("called off");
    expect((await table.ok("/status")).buttons).not.toContain("Fire now");
    expect((await characterNamed(table, "Guard")).guns[0].loaded).toBe(100);
  },
);

test.each(["traveller", "percentile", "gurps4"])("in %s, a musket fires no burst", async (rules) => {
  const table = await openTable(`/game start rules:${rules}`);
  await table.refused("/burst gun:Brown Bess");
  await table.ok("/burst gun:AK-47");
});

test("half as far is half of the way to an enemy who is within a move", async () => {
  const table = await openTable(...ANA_AND_GUARD, "/fight start range:43", "@ana press Move");
  expect((await table.ok("@ana press Advance half as far")).result.moved).toBe(22);
});

test("a move that is too long says how far one can go", async () => {
  const table = await openTable(...ANA_AND_GUARD, "/fight start range:100", "@ana /move away:Guard by:70");
  expect(await table.refused("@ana /move toward:Guard by:31")).toMatch(/31 ft, and Ana has 30 ft .* by:30\./);
});

test("a medic taps their way to a friend who is bleeding", async () => {
  const table = await openTable(...ANA_AND_GUARD, "@bo /char rolemaster name:Bo", "/fight start range:100");
  await table.ok(...placing({ Ana: "C3", Bo: "C8" }), "/adjust who:Bo condition:bleeding 2 a round");
  expect((await table.ok("/status")).buttons).not.toContain("Aid Bo");
  await table.ok("@ana press Move", "@ana press Go to Bo");
  await table.ok("/round");
  expect((await table.ok("/status")).buttons).toContain("Aid Bo");
});

test("the summary counts grenades", async () => {
  const table = await openTable(...ANA_AND_GUARD, "/fight start range:60", "@ana /grenade dice:attack=60");
  expect((await table.ok("/fight end")).text).toContain("0 bullets fired · 1 grenade thrown · 0 attacks hit");
});

test("the cover menu offers each cover once, and to leave it only to someone who is in it", async () => {
  const table = await openTable(
    "/game start rules:gurps",
    "@ana /char gurps name:Ana",
    "/fight start range:10",
  );
  const covers = async () => (await table.ok("@ana press Cover")).menus[0];
  expect(await covers()).toEqual(["Partial cover", "Half cover", "Full cover"]);
  await table.ok("@ana choose Half", "@ana press End turn");
  expect(await covers()).toContain("Leave cover");
});

test("Rest and Clear NPCs are a GM's", async () => {
  const table = await openTable(...ANA_AND_GUARD, "/fight start", "/fight end");
  expect(await table.refused("@ana press Clear NPCs")).toContain("Only a GM");
  expect(await table.refused("@ana press Rest")).toContain("Only a GM");
});

test("first aid ends a countdown to death", async () => {
  const table = await openTable(...ANA_AND_GUARD, "/adjust who:Guard condition:dies in 2 rounds");
  expect((await table.ok("/status")).text).toContain("unless aided");
  await table.ok("@ana /aid target:Guard skill:150 dice:aid=50 heal=1", "/round", "/round");
  expect((await table.ok("/status")).text).not.toContain("dead");
});

test("someone whose suppression is waiting doesn't move meanwhile", async () => {
  const table = await openTable(...ANA_AND_GUARD, "/fight start range:100", "/suppress as:Guard target:Ana");
  expect(await table.refused("/move as:Guard toward:Ana")).toContain("Suppression is waiting");
});

test("a plain roll is no act, and a hidden one's void leaves the map alone", async () => {
  const table = await openTable(...ANA_AND_GUARD, "/fight start range:100", "@ana /shoot dice:attack=20");
  await table.ok("@ana press End turn", "@bo /roll d6 hidden:true", "/fight back", "/game void number:H1");
  const { game } = await table.store.read((records) => records.channel("local"));
  expect(game.fight.traces).toHaveLength(1);
});
