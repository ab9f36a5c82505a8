import { createHmac } from "node:crypto";
import seedrandom from "seedrandom";
import { expect, test, vi } from "vitest";
import { hashOf, METHOD, newSeed, seededDice } from "../../src/dice/seed.js";

const draw = (source, purpose, sides, count) => Array.from({ length: count }, () => source(purpose, sides));

// Published logs depend on these figures. Dice that differ need a method of another name.
vi.unmock("../../src/dice/seed.js");

test("a seed's first dice never change", () => {
  expect(METHOD).toBe("hmac-sha256-seedrandom-1");
  expect(draw(seededDice("firefight", 1), "attack", 100, 5)).toEqual([50, 55, 36, 12, 49]);
  expect(draw(seededDice("firefight", 1), "damage", 6, 5)).toEqual([1, 2, 6, 5, 5]);
  expect(draw(seededDice("firefight", 2), "attack", 100, 5)).toEqual([29, 16, 73, 79, 75]);
});

test("a die follows from the seed, the number and the purpose by the published method", () => {
  const next = seedrandom(createHmac("sha256", "any seed").update("7:location").digest("hex"));
  const expected = Array.from({ length: 20 }, () => 1 + Math.floor(next() * 10));
  expect(draw(seededDice("any seed", 7), "location", 10, 20)).toEqual(expected);
});

test("dice for one purpose never shift those for another", () => {
  const busy = seededDice("firefight", 1);
  draw(busy, "attack", 100, 9);
  expect(draw(busy, "damage", 6, 20)).toEqual(draw(seededDice("firefight", 1), "damage", 6, 20));
});

test("a new seed is 64 hex digits, and its hash is the SHA-256 of that text", () => {
  expect(newSeed()).toMatch(/^[0-9a-f]{64}$/);
  expect(newSeed()).not.toBe(newSeed());
  expect(hashOf("abc")).toBe("ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
});
