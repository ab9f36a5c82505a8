import { expect, test } from "vitest";
import { percentile } from "../../../src/rules/percentile/index.js";
import { person, resolveWith, scene } from "../../support/rules.js";

const play = (verb, parts, dice) => resolveWith(percentile, scene(verb, parts), dice);

test("a throw has its own skill, and no range modifier", () => {
  const { attacks, landing } = play(
    "grenade",
    { gun: { skill: 5 }, shot: { range: "extreme" } },
    "attack=50",
  );
  expect(attacks[0]).toMatchObject({ needed: 50, hit: true });
  expect(landing.distance).toBe(0);
});

test.each([
  [51, 1],
  [60, 1],
  [61, 2],
  [100, 5],
])("a roll of %i against 50 lands %i m off", (die, distance) => {
  expect(play("grenade", {}, `attack=${die} direction=1`).landing).toEqual({
    right: 0,
    long: distance,
    distance,
  });
});

test("a miss lands within half of a distance, rounded up", () => {
  expect(play("grenade", { shot: { range: "3 m" } }, "attack=100 direction=6").landing).toEqual({
    right: -2,
    long: 1,
    distance: 2,
  });
});

test("each named target in the blast rolls its own damage", () => {
  const parts = { targets: [person("A"), person("B")], shot: { damage: "1d10", radius: 2 } };
  const { attacks, report } = play("grenade", parts, "attack=70 direction=3 damage=9,2");
  expect(attacks.map((attack) => attack.damage)).toEqual([9, 2]);
  expect(report.headline).toBe("Ana's grenade lands 2 m off: 11 damage to A and B");
});

test("damage needs a radius and a named target, and the reply says which is missing", () => {
  expect(play("grenade", { shot: { damage: "1d10" } }, "attack=1").text).toContain("radius=");
  const unnamed = { named: false, shot: { damage: "1d10", radius: 2 } };
  expect(play("grenade", unnamed, "attack=1").text).toContain("it needs a target");
});
