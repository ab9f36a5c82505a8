import { expect, test } from "vitest";
import { parseNotation } from "../../src/dice/notation/parse.js";
import { attempt, Refusal } from "../../src/text/refusal.js";

const nested = (depth) => `${"(".repeat(depth)}1${")".repeat(depth)}`;

test.each([
  ["", /expected dice or a number/],
  ["perception", /expected dice or a number/],
  ["2d6+", /expected dice or a number/],
  ["(2d6", /closing bracket/],
  ["2d6)", /isn't dice notation/],
  ["1d6*1.5", /isn't dice notation/],
  ["1d0", /sides/],
  ["1d6/0", /zero/],
  ["0x d6", /at least once/],
  ["3d6<=", /whole number/],
  ["d20>d6", /whole number/],
  ["d20>10d6", /whole number/],
  ["d20>=10+2", /one number/],
  ["d20 >= 10 + 2", /one number/],
  ["d6oe", /d100/],
  ["1d1!", /never stop/],
  ["1d6!>0", /never stop/],
  ["1d6r<7", /never stop/],
  ["1d2r1!", /never stop/],
  ["9999999d999999999", /1,000 dice/],
  ["600d6 + 401d6", /1,000 dice/],
  ["11x 100d6", /1,000 dice/],
  ["500d6; 501d6", /1,000 dice/],
  ["101x d6", /100 totals/],
  ["2d6, 1d8", /2d6; 3d8/],
  ["999999999*999999999", /too large/],
  [nested(21), /20 deep/],
])("%j is refused", (text, cause) => {
  expect(() => parseNotation(text)).toThrow(cause);
});

test("each limit can be reached", () => {
  for (const text of ["1000d6", "25x 40d6", nested(20), `d6 ${"a".repeat(497)}`]) {
    expect(() => parseNotation(text)).not.toThrow();
  }
  expect(() => parseNotation(`d6 ${"a".repeat(498)}`)).toThrow(/500 characters/);
});

test("a refusal points at the place", () => {
  const refusal = attempt(() => parseNotation("2d6 + 1d0"));
  expect(refusal).toBeInstanceOf(Refusal);
  expect(refusal.message).toMatch(/^At character 7:/);
  expect(refusal.details).toEqual([{ text: "2d6 + 1d0\n      ^", style: "code" }]);
});
