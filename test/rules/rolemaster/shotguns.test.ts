import { expect, test } from "vitest";
import { attackOf, person, play, totalsOf } from "./play.js";

test.each([
  [{}, {}, "short", "SG 15", "shrapnel", 75],
  [{}, {}, "medium", "SG 15", "shrapnel", 25],
  [{}, { size: "huge" }, "short", "SG 10", "shrapnel", 75],
  [{ shot: "9-6" }, {}, "short", "SG 8", "shrapnel", 75],
  [{ shot: "9-6", sg: 20 }, { size: "tiny" }, "short", "SG 20", "shrapnel", 95],
  [{ shot: "slug" }, { size: "huge" }, "short", "ME 16", "puncture", 50],
  [{ "sawed-off": 2 }, {}, "short", "ME 14", "shrapnel", 50],
  [{ "sawed-off": 2 }, {}, "medium", "SG 13", "shrapnel", 25],
  [{ ammo: "breaching" }, {}, "short", "SG 13", "impact", 50],
  [{ ammo: "breaching" }, {}, 23, "SG 13", "impact", 25],
  [{ ammo: "bean-bag" }, {}, "short", "ME 16", "unbalancing", 50],
  [{ ammo: "rock-salt", shot: "9-6" }, {}, "short", "SG 15", "shrapnel", 75],
])("a shotgun with %o against %o at %s uses %s", (gun, target, range, table, critical, total) => {
  const attack = attackOf("shoot", { gun: { sg: 15, ...gun }, target, shot: { range } });
  expect(attack).toMatchObject({ total, lookup: { table, critical } });
});

test("shot may hit like a slug at point blank", () => {
  const attack = attackOf("shoot", {
    gun: { sg: 15 },
    shot: { range: 5 },
    settings: { "point-blank-slugs": "yes" },
  });
  expect(attack).toMatchObject({ total: 60, lookup: { table: "ME 16", critical: "shrapnel" } });
});

test("a breaching round has +20 and its full range against an object", () => {
  expect(
    attackOf("shoot", { gun: { sg: 15, ammo: "breaching" }, shot: { range: 45, object: "yes" } }).total,
  ).toBe(70);
});

test("a bean bag reaches only to short range", () => {
  expect(() => play("shoot", { gun: { sg: 15, ammo: "bean-bag" }, shot: { range: 46 } })).toThrow(/45 ft/);
});

test("bystanders face the bare roll less their DB, and only from shot", () => {
  const people = { bystanders: [person("B", { defense: 15 })] };
  expect(totalsOf(play("shoot", { gun: { sg: 15, skill: 40 }, people }, "attack=50"))).toEqual([115, 35]);
  expect(() => play("shoot", { people })).toThrow(/bystanders/);
});

test("No. 00 is buckshot, and a single or double action is a revolver's", () => {
  const gun = { sg: 15, shot: "00", action: "double-action" };
  const { attacks } = play("shoot", { gun, shot: { mode: "double" } }, "attack=50,50");
  expect(attacks.map(({ lookup }) => lookup.table)).toEqual(["SG 15", "SG 15"]);
});
