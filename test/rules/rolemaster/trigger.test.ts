import { expect, test } from "vitest";
import { conditionsOf, play, totalOf } from "./play.js";

const hurried = [{ text: "quick load", kind: "quick-load", amount: 3 }];
const JAM = "table=2,3,3";

test("a fumble rolls its mishap, spends its round and loses the second shot", () => {
  const result = play("shoot", { shot: { mode: "double" } }, `attack=4 ${JAM}`);
  expect(result).toMatchObject({
    spent: 1,
    attacks: [{ fumble: true, hit: false }],
    entries: [{ table: "firearm", roll: 8 }],
  });
  expect(result.text).toContain("borrowed");
});

test("a muzzleloader fumbles on the black powder table", () => {
  const { entries } = play("shoot", { gun: { action: "muzzleloader" } }, "attack=1 table=3,3,4,4");
  expect(entries[0].table).toBe("black-powder");
});

test("a quick load widens the fumble range, and steadying buys it back at −5 a point", () => {
  expect(play("shoot", { gunConditions: hurried }, `attack=7 ${JAM}`).attacks[0].fumble).toBe(true);
  expect(totalOf({ gunConditions: hurried, shot: { steady: 2 } }, "attack=6")).toBe(-4);
  expect(() => totalOf({ gunConditions: hurried, shot: { steady: 4 } })).toThrow(/3 points/);
});

test("breakage is rolled on doubles up to the number, and needs over 100", () => {
  const gun = { breakage: 2 };
  expect(conditionsOf(play("shoot", { gun }, "attack=33"))).toEqual([]);
  expect(conditionsOf(play("shoot", { gun }, "attack=22 breakage=21"))).toEqual([]);
  const jammed = play("shoot", { gun, shot: { mode: "double" } }, "attack=22 breakage=20");
  expect(conditionsOf(jammed)).toMatchObject([
    { kind: "jam", blocks: true },
    { kind: "wear", amount: 1 },
  ]);
  expect(jammed).toMatchObject({ spent: 1, attacks: [{ total: 22, fumble: false }] });
});

test("wear and semi-wadcutters raise breakage, and wear lowers reliability", () => {
  const parts = {
    gun: { ammo: "semi-wadcutter" },
    gunConditions: [{ text: "worn", kind: "wear", amount: 1 }],
  };
  expect(conditionsOf(play("shoot", parts, "attack=33 breakage=30"))[1].amount).toBe(2);
});
