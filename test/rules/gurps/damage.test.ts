import { expect, test } from "vitest";
import { person } from "../../support/rules.js";
import { conditions, play, wounds } from "./support.js";

const armored = { target: { armor: 2 } };
const critical = (location, table, rest, given = armored) =>
  play("shoot", given, `1,1,1 location=${location} table=${table} ${rest}`);

test.each([
  ["3,3,4", "torso", 7],
  ["1,1,2", "brain", 20],
  ["6,6,5", "vitals", 21],
  ["2,2,2", "far arm", 7],
])("9 damage against DR 2 at %s, the %s, does %i", (dice, location, damage) => {
  const shot = play("shoot", armored, `3,3,3 location=${dice} damage=4,5`);
  expect(shot.attacks[0]).toMatchObject({ location, damage });
  expect(wounds(shot)).toEqual([["G1", damage]]);
});

test("a called shot takes its penalty and rolls no location", () => {
  const { attacks } = play("shoot", { shot: { called: "vitals" } }, "2,2,3 damage=1,1");
  expect(attacks[0]).toMatchObject({ needed: 7, location: "vitals", damage: 6 });
});

test("a defence at or under its number avoids the hit, but not a critical", () => {
  const dodger = { target: { defense: 9 } };
  expect(play("shoot", dodger, "3,3,3 defense=3,3,3").attacks[0].hit).toBe(false);
  expect(play("shoot", dodger, "3,3,3 defense=3,3,4 location=3,3,4 damage=1,1").attacks[0].hit).toBe(true);
  expect(critical("3,3,4", "3,3,3", "damage=1,1", dodger).attacks[0].hit).toBe(true);
});

test("someone off balance defends at −2", () => {
  const offBalance = { text: "off balance", kind: "off-balance", amount: -2 };
  const targets = [person("G1", { defense: 9 }, { conditions: [offBalance] })];
  expect(play("shoot", { targets }, "3,3,3 defense=3,3,2 location=3,3,4 damage=1,1").attacks[0].hit).toBe(
    true,
  );
});

test("a critical multiplies what gets through DR", () => {
  expect(critical("3,3,4", "1,1,2", "damage=4,5").attacks[0].damage).toBe(21);
});

test("a crippling critical doubles damage to the torso or vitals, and cripples a limb", () => {
  expect(critical("6,6,6", "6,5,5", "damage=4,5").attacks[0].damage).toBe(42);
  const limb = critical("2,2,2", "6,5,5", "damage=4,5");
  expect(limb.attacks[0].damage).toBe(7);
  expect(conditions(limb)).toMatchObject([{ kind: "crippled" }]);
});

test("a critical to the head rolls on the head table, whose maximum damage rolls no dice", () => {
  expect(critical("1,2,2", "3,3,3", "")).toMatchObject({
    entries: [{ table: "head" }],
    attacks: [{ damage: 10 }],
  });
});

test("an arrow does maximum damage where a bullet deafens", () => {
  expect(conditions(critical("1,2,2", "4,4,4", "damage=1,1"))).toMatchObject([{ kind: "deaf" }]);
  expect(critical("1,2,2", "4,4,4", "", { gun: { kind: "bow" } }).attacks[0].damage).toBe(12);
});

test("a slow death does at least 1 damage", () => {
  expect(critical("3,3,4", "6,6,6", "damage=1,1 detail=3,3").attacks[0].damage).toBe(1);
});

test("a critical's DX roll is the victim's", () => {
  const shot = critical("3,3,4", "3,3,4", "damage=1,1 detail=4,4,4", {
    target: { dx: 12 },
    shooter: { dx: 5 },
  });
  expect(shot.effects.at(-1)).toMatchObject({
    who: { name: "G1" },
    condition: { modifier: -2, wait: 1, rounds: 1 },
  });
});
