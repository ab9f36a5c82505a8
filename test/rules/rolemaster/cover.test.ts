import { expect, test } from "vitest";
import { conditionsOf, play, totalOf } from "./play.js";

test.each([
  [6, 100],
  [7, 80],
  [18, 60],
  [19, 40],
  [29, 20],
])("full hard cover against ME %i is %i", (me, cover) => {
  expect(totalOf({ gun: { me }, target: { cover: "full-hard" } })).toBe(50 - cover);
});

test("cover is read at the ME after ammunition, and a part of it rounds down", () => {
  expect(totalOf({ gun: { me: 6, ammo: "plus-p" }, target: { cover: "full-hard" } })).toBe(-30);
  expect(totalOf({ gun: { me: 15 }, target: { cover: "half-soft", "cover-percent": 30 } })).toBe(46);
});

test("full impenetrable cover can be attacked only with a percent", () => {
  expect(() => totalOf({ target: { cover: "full-impenetrable" } })).toThrow(/cover-percent/);
  expect(totalOf({ target: { cover: "full-impenetrable", "cover-percent": 50 } })).toBe(-30);
});

test("a percent of no cover is refused", () => {
  expect(() => totalOf({ target: { "cover-percent": 50 } })).toThrow(/Give the cover/);
});

test.each([
  [{ fire: "several" }, 30],
  [{ fire: "single" }, 50],
  [{ fire: "single", difficulty: "routine" }, 100],
  [{ fire: "several", difficulty: "sheer-folly" }, 0],
])("running for cover with %o on a 76 reaches %i percent", (shot, percent) => {
  expect(play("cover", { shot }, "maneuver=76").percent).toBe(percent);
});

test("the mover's armour gives its least penalty, or its worst when untrained", () => {
  const percent = (shooter) => play("cover", { shooter, shot: { fire: "single" } }, "maneuver=90").percent;
  expect(percent({ armor: "III" })).toBe(50);
  expect(percent({ armor: "III", "armor-trained": "no" })).toBe(10);
});

test("cover is kept as a condition, with a percent only where it was reached in part", () => {
  expect(conditionsOf(play("cover"))[0].traits).toEqual({ cover: "full-hard" });
  const partly = play("cover", { shot: { fire: "several" } }, "maneuver=76");
  expect(conditionsOf(partly)[0].traits).toEqual({ cover: "full-hard", "cover-percent": "30" });
  expect(play("cover", { shot: { cover: "none" } }).effects).toMatchObject([
    { type: "clear", kind: "cover" },
  ]);
});
