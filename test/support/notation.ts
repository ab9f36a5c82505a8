import { expect } from "vitest";
import { evaluate } from "../../src/dice/notation/evaluate.js";
import { parseNotation } from "../../src/dice/notation/parse.js";
import { wordTotal } from "../../src/dice/notation/word.js";
import { RecordingRoller } from "../../src/dice/roller.js";

export function rollFrom(source, text, faces = []) {
  const notation = parseNotation(text);
  const roller = new RecordingRoller(source, { roll: faces }, notation.dice);
  const totals = evaluate(notation, roller);
  return { roller, totals, values: totals.map((total) => total.value), lines: totals.map(wordTotal) };
}

/** Rolls with exactly the stated faces: a missing or unused one fails the test. */
export function rollWith(text, faces = []) {
  const rolled = rollFrom((_, sides) => expect.unreachable(`No d${sides} was stated`), text, faces);
  expect(rolled.roller.spare(), "unused dice").toEqual({});
  return rolled;
}
