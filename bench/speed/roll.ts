import { DiceRoll, NumberGenerator } from "@dice-roller/rpg-dice-roller";
import seedrandom from "seedrandom";
import { evaluate } from "../../src/dice/notation/evaluate.js";
import { parseNotation } from "../../src/dice/notation/parse.js";
import { wordTotal } from "../../src/dice/notation/word.js";
import { RecordingRoller } from "../../src/dice/roller.js";
import { median, type Row } from "./figures.js";

const EXPRESSIONS = ["3d6+2", "4d6kh3", "1d100", "10d10!"];
const ROUNDS = 7;
const ROUND_TIME = 200;
const BATCH = 100;

const next = seedrandom("bench");

function ours(expression: string): string {
  const roller = new RecordingRoller((_purpose, sides) => 1 + Math.floor(next() * sides));
  return evaluate(parseNotation(expression), roller).map(wordTotal).join("\n");
}

function peer(expression: string): string {
  return new DiceRoll(expression).output;
}

function rate(roll: (expression: string) => string, expression: string): number {
  const start = performance.now();
  let rolls = 0;
  for (; performance.now() - start < ROUND_TIME; rolls += BATCH) {
    for (let index = 0; index < BATCH; index++) roll(expression);
  }
  return (rolls / (performance.now() - start)) * 1000;
}

export function measureRoll(): Row[] {
  // Both draw from the same generator, so that only parsing, rolling and wording differ.
  NumberGenerator.generator.engine = { next: () => next.int32() };
  return EXPRESSIONS.map((expression) => {
    const rounds = Array.from({ length: ROUNDS }, () => ({
      ours: rate(ours, expression),
      peer: rate(peer, expression),
    }));
    return {
      work: `\`/roll ${expression}\``,
      unit: "a second",
      ours: median(rounds.map((round) => round.ours)),
      beside: median(rounds.map((round) => round.peer)),
      bound: "at least",
      target: 2,
    };
  });
}
