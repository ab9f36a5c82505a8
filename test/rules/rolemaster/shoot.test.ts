import { expect, test } from "vitest";
import { attackOf, person, play, totalOf, totalsOf } from "./play.js";

test("an attack adds skill, range, sight, DB and cover, and says what to look up", () => {
  const target = { defense: 10, armor: "I", cover: "Half Hard" };
  const { attacks, spent, text } = play(
    "shoot",
    { gun: { skill: 75, sight: 4 }, shot: { range: 100 }, target },
    "attack=45",
  );
  expect(attacks[0]).toMatchObject({ total: 65, needed: null, hit: null, damage: null });
  expect(attacks[0].lookup).toEqual({ table: "ME 8", column: "I", critical: "puncture", shift: 0 });
  expect(spent).toBe(1);
  expect(text).toContain("+75 skill, −25 range, +20 sight, −10 DB, −40 half hard cover");
});

test("an attack is open-ended upward only", () => {
  expect(totalOf({}, "attack=97,20")).toBe(117);
  expect(totalOf({}, "attack=5")).toBe(5);
});

test("the total stops at 150, and the cap is no modifier", () => {
  const attack = attackOf("shoot", {}, "attack=99,96,50");
  expect(attack).toMatchObject({ total: 150, modifiers: [] });
});

test("the second of a double shot is at −30, or −25 with a compensator", () => {
  const shot = { mode: "double" };
  expect(totalsOf(play("shoot", { shot }, "attack=40,40"))).toEqual([40, 10]);
  expect(totalsOf(play("shoot", { shot, gun: { compensator: "yes" } }, "attack=40,40"))).toEqual([40, 15]);
});

test("a double shot needs a repeating action and two rounds", () => {
  expect(() => play("shoot", { shot: { mode: "double" }, gun: { action: "bolt" } })).toThrow(/bolt/);
  expect(() => play("shoot", { shot: { mode: "double", loaded: 1 } })).toThrow(/has 1/);
});

test("only auto3 fires three rounds for +10", () => {
  const shot = { mode: "triple" };
  expect(play("shoot", { shot, gun: { action: "auto3" } }, "attack=40")).toMatchObject({
    spent: 3,
    attacks: [{ total: 50 }],
  });
  expect(() => play("shoot", { shot })).toThrow(/auto3/);
});

test.each([
  ["auto", 30, 20],
  ["auto", 100, 50],
  ["pump", 60, 40],
  ["bolt", 40, 20],
  ["lever", 60, 45],
])("haste costs 1 a percent: %s at %i", (action, activity, total) => {
  expect(totalOf({ gun: { action }, shot: { activity } })).toBe(total);
});

test("a surcharge raises the least activity too", () => {
  expect(() => play("shoot", { gun: { action: "pump" }, shot: { activity: 39 } })).toThrow(/40%/);
});

test("the shooter's armour, a silencer and a called shot each have their penalty", () => {
  expect(totalOf({ shooter: { armor: "X" } })).toBe(30);
  expect(totalOf({ gun: { silencer: "yes" } })).toBe(40);
  expect(totalOf({ shot: { called: "head" } })).toBe(0);
});

test("armour cancels only the Quickness part of DB", () => {
  expect(totalOf({ target: { armor: "X", defense: 30, quickness: 20 } })).toBe(35);
  expect(totalOf({ target: { armor: "X", defense: 30, quickness: 5 } })).toBe(25);
  expect(totalOf({ target: { armor: "X", defense: 30, quickness: -5 } })).toBe(20);
});

test("a shot takes one target", () => {
  expect(() => play("shoot", { targets: [person("A"), person("B")] })).toThrow(/1 target/);
});
