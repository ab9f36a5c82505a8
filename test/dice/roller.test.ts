import { expect, test } from "vitest";
import { readGivenDice, writeGivenDice } from "../../src/dice/given.js";
import { rollOpenEnded } from "../../src/dice/open-ended.js";
import { RecordingRoller, rollDice } from "../../src/dice/roller.js";
import { seededDice } from "../../src/dice/seed.js";
import { Refusal } from "../../src/text/refusal.js";

const PURPOSES = ["attack", "critical", "damage"];
const ones = () => 1;

test("every die is recorded in order, and given ones are marked", () => {
  const roller = new RecordingRoller(ones, { attack: [97] });
  rollDice(roller, "attack", 2, 100);
  expect(roller.rolls).toEqual([
    { purpose: "attack", sides: 100, face: 97 },
    { purpose: "attack", sides: 100, face: 1 },
  ]);
  expect(roller.typed).toEqual([roller.rolls[0]]);
});

test("given faces come first, and don't move the stream on", () => {
  const seeded = rollDice(new RecordingRoller(seededDice("seed", 1)), "attack", 3, 100);
  const mixed = rollDice(new RecordingRoller(seededDice("seed", 1), { attack: [42] }), "attack", 4, 100);
  expect(mixed).toEqual([42, ...seeded]);
});

test("faces that no die takes are spare", () => {
  const roller = new RecordingRoller(ones, { attack: [5, 6], damage: [3] });
  roller.die("attack", 6);
  expect(roller.spare()).toEqual({ attack: [6], damage: [3] });
});

test("a face that doesn't fit is refused while only given dice have been used", () => {
  const roller = new RecordingRoller(ones, { attack: [50], damage: [7] });
  roller.die("attack", 100);
  expect(() => roller.die("damage", 6)).toThrow(/damage=7 doesn't fit a d6/);
});

test("after a seeded die, a face that doesn't fit is spare instead", () => {
  const roller = new RecordingRoller(ones, { damage: [7, 4] });
  roller.die("attack", 100);
  expect(rollDice(roller, "damage", 2, 6)).toEqual([1, 4]);
  expect(roller.spare()).toEqual({ damage: [7] });
});

test("open-ended dice stop at what the planned dice leave of the budget", () => {
  const roller = new RecordingRoller(() => 100, {}, 997);
  expect(rollOpenEnded(roller, "attack", "up").total).toBe(400);
  expect(roller.stopped).toBe(true);
  expect(roller.die("damage", 100)).toBe(100);
});

test("a roll that uses the budget exactly isn't said to have stopped", () => {
  const roller = new RecordingRoller(ones, { attack: [96, 20] }, 999);
  expect(rollOpenEnded(roller, "attack", "up").total).toBe(116);
  expect(roller.stopped).toBe(false);
});

test.each([
  ["attack=97,20 critical=66", { attack: [97, 20], critical: [66] }],
  ["97 20", { attack: [97, 20] }],
  ["Attack = 5, 6; crit=00", { attack: [5, 6], critical: [100] }],
  ["damage=1 attack=07 damage=2", { damage: [1, 2], attack: [7] }],
])("given dice %j are read as typed, and written back", (text, given) => {
  expect(readGivenDice(text, PURPOSES)).toEqual(given);
  expect(readGivenDice(writeGivenDice(given), PURPOSES)).toEqual(given);
});

test.each(["attack=0", "attack=-3", "attack=six", "attack=", "attack= damage=3", "luck=4"])(
  "given dice %j are refused",
  (text) => expect(() => readGivenDice(text, PURPOSES)).toThrow(Refusal),
);

test("more than 1,000 given faces are refused", () => {
  expect(() => readGivenDice("1 ".repeat(1001), PURPOSES)).toThrow(/1,000/);
});
