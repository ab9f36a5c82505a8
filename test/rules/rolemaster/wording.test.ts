import { expect, test } from "vitest";
import { person, play } from "./play.js";

const settings = { tables: "house" };
const linesOf = (...played) => play(...played).text.split("\n");

test("a hit with a critical says each thing once", () => {
  expect(linesOf("shoot", { gun: { skill: 100 }, settings }, "attack=85 critical=82")).toEqual([
    "Ana hits G1: 56 damage, E critical, down",
    "Single shot",
    "short range",
    "Thigh: +16 hits, stunned 4 rounds, bleeds 4 a round, −35 to actions",
    "Attack: d100 [85] +100 skill = 185, capped at 150",
    "ME 8 against AT 1 (house table): 40 hits",
    "Puncture (house table): d100 [82]",
  ]);
});

test("activity is named only where it isn't the mode's usual share", () => {
  const situation = (parts) => play("shoot", parts, "attack=50").report.situation;
  expect(situation({})).toEqual(["Single shot", "short range"]);
  expect(situation({ shot: { activity: 40 } })).toContain("40% activity");
  expect(situation({ gun: { action: "pump" } })).toContain("70% activity");
});

test("a shifted critical shows its new letter, or what it lost below A", () => {
  const spread = (die) => play("burst", { gun: { skill: 60 }, settings }, `attack=${die} critical=50`).text;
  expect(spread(40)).toContain("B lowered to A");
  expect(spread(35)).toContain("Puncture (house table): d100 [50] −25 below A = 25");
});

test("a second shot names only what is new", () => {
  const parts = { gun: { skill: 50 }, target: { defense: 10 }, shot: { mode: "double" } };
  expect(linesOf("shoot", parts, "attack=40,45")).toContain(
    "Attack 2: d100 [45] +40 as above, −30 second shot = 55",
  );
});

test("a called shot shows both the die and the roll that was read", () => {
  const parts = { gun: { skill: 150 }, shot: { called: "hand" }, settings };
  expect(play("shoot", parts, "attack=50 critical=70").text).toContain(
    "d100 [70], moved to 60 for the hand (house rule)",
  );
});

test("a lookup for the book says when to read it again", () => {
  const parts = { target: { armor: "I", helmet: "combat" }, settings: { "exposed-at1": "yes" } };
  const { text } = play("shoot", parts, "attack=50");
  expect(text).toContain("For a head hit, read it again against Class II");
  expect(text).toContain("outside the armour, read it again against AT 1");
});

test.each([
  ["shoot", { shot: { object: "yes" } }, "attack=50", "Only breaching rounds"],
  ["shoot", { gun: { laser: "infrared" } }, "attack=50", "needs with:night-vision"],
  ["cover", { shot: { difficulty: "hard" } }, "", "there is no roll"],
])("/%s says why %j did nothing", (verb, parts, dice, note) => {
  expect(play(verb, parts, dice).text).toContain(note);
});

test("/crit names its table, its wound and its die once each", () => {
  expect(linesOf("crit", { shot: { table: "puncture", severity: "C" } }, "critical=45")).toEqual([
    "Puncture C critical",
    "Chest: +8 hits, stunned 2 rounds, bleeds 2 a round, −15 to actions",
    "On the house table: d100 [45]",
  ]);
});

test("a saved target's condition is left for the game to detail", () => {
  const parts = { shot: { mode: "tearblast" }, targets: [person("G1", {}, { id: "1" })] };
  const dice = "attack=50 angle-player=50 angle-gm=33 length-player=50 length-gm=88 resist=30";
  expect(play("grenade", parts, dice).report).toMatchObject({
    headline: "Ana's Tearblast lands on target: G1 is tear-gassed",
    outcomes: [],
  });
});
