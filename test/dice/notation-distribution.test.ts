import { DiceRoll, NumberGenerator } from "@dice-roller/rpg-dice-roller";
import seedrandom from "seedrandom";
import { expect, test } from "vitest";
import { seededDice } from "../../src/dice/seed.js";
import { rollFrom } from "../support/notation.js";

const SAMPLES = 4000;
/** Two samples of one distribution lie farther apart than this once in 1,000 (Kolmogorov–Smirnov). */
const TOLERANCE = 1.95 * Math.sqrt(2 / SAMPLES);

function ours(text) {
  const source = seededDice("distribution", text);
  return Array.from({ length: SAMPLES }, () => rollFrom(source, text).values[0]);
}

function theirs(text) {
  const random = seedrandom(text);
  NumberGenerator.generator.engine = { next: () => random.int32() };
  return Array.from({ length: SAMPLES }, () => new DiceRoll(text).total);
}

/** The widest gap between two cumulative distributions. */
function gap(first, second) {
  const upTo = (sample, limit) => sample.filter((value) => value <= limit).length / SAMPLES;
  const limits = [...new Set([...first, ...second])];
  return Math.max(...limits.map((limit) => Math.abs(upTo(first, limit) - upTo(second, limit))));
}

test.each([
  ["3d6+2"],
  ["d%"],
  ["4dF"],
  ["4d6kh3"],
  ["2d20kl1"],
  ["4d6dh1"],
  ["5d8dl2"],
  ["3d6!"],
  ["2d6!>4"],
  ["2d6r1", "2d6r=1"],
  ["2d6ro<3"],
  ["(1d8+2)*1d4-1d6"],
  ["2d+1", "2d6+1"],
  ["3d6/2", "floor(3d6/2)"],
])("%s is distributed as in rpg-dice-roller", (text, spelling = text) => {
  expect(gap(ours(text), theirs(spelling))).toBeLessThan(TOLERANCE);
});

test("the comparison tells a reroll from a single reroll", () => {
  expect(gap(ours("2d6r<3"), theirs("2d6ro<3"))).toBeGreaterThan(TOLERANCE);
});
