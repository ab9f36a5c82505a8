import { expect, test } from "vitest";
import { percentile } from "../../../src/rules/percentile/index.js";
import { person, resolveWith, scene } from "../../support/rules.js";

const play = (verb, parts, dice) => resolveWith(percentile, scene(verb, parts), dice);
const damageOf = (gun, dice, settings) =>
  play("burst", { gun, settings, shot: { mode: "full" } }, `attack=1 ${dice}`).attacks[0].damage;
const squad = (size) => [..."ABCDEF"].slice(0, size).map((name) => person(name));

test("up to five rounds roll their damage one by one, each with its bonus", () => {
  expect(damageOf({ capacity: 5, damage: "1d6+1" }, "damage=1,2,3,4,5 share=100")).toBe(20);
});

test("from six rounds, one roll is multiplied", () => {
  expect(damageOf({ capacity: 6 }, "damage=3,4 share=100")).toBe(42);
});

test("the setting rolls every round of a long burst", () => {
  const dice = "damage=1,2,3,4,5,6 share=100";
  expect(damageOf({ capacity: 6, damage: "1d6" }, dice, { "roll-every-round": "yes" })).toBe(21);
});

test("the share die gives 25, 50, 75, 90 or 100 percent", () => {
  const share = (die) => damageOf({ damage: 4 }, `share=${die}`);
  expect([1, 25, 26, 50, 51, 75, 76, 90, 91, 100].map(share)).toEqual([
    25, 25, 50, 50, 75, 75, 90, 90, 100, 100,
  ]);
});

test("a share rounds down, to at least 1", () => {
  expect(damageOf({ capacity: 7, damage: 1 }, "share=30")).toBe(3);
  expect(damageOf({ capacity: 2, damage: 1 }, "share=1")).toBe(1);
});

test("a sweep is one full-auto roll, and each target takes a fifth of the pool", () => {
  const { attacks, spent, text } = play("suppress", { targets: squad(5) }, "attack=100 damage=1,3");
  expect(attacks.map((attack) => attack.damage)).toEqual([20, 20, 20, 20, 20]);
  expect(spent).toBe(25);
  expect(text).not.toContain("more than the pool");
});

test("a sweep of six says that it deals out more than the pool", () => {
  expect(play("suppress", { targets: squad(6) }, "attack=1 damage=1,3").text).toContain("more than the pool");
});

test("a sweep that misses hurts nobody, and still empties the gun", () => {
  const { effects, spent } = play("suppress", { targets: squad(2), shot: { range: "long" } }, "attack=11");
  expect([effects, spent]).toEqual([[], 25]);
});

test("a share that was raised to 1 says so", () => {
  const parts = { gun: { damage: 3 }, shot: { mode: "full", loaded: 1 } };
  expect(play("burst", parts, "attack=1 share=1").text).toContain("25% of 3, raised to 1");
});
