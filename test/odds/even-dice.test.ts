import { expect, test } from "vitest";
import { rollDice } from "../../src/dice/roller.js";
import { TRIALS } from "../../src/odds/estimate.js";
import { EvenDice } from "../../src/odds/even-dice.js";
import { indexes, sum } from "../../src/text/numbers.js";

/** Every total of the dice, once for each way to roll it. */
function totalsOf(count, sides) {
  if (count === 0) return [0];
  return totalsOf(count - 1, sides).flatMap((total) => indexes(sides).map((face) => total + face + 1));
}

const shareFrom = (totals, needed) => totals.filter((total) => total >= needed).length / totals.length;

test.each([
  [1, 100],
  [2, 6],
  [3, 6],
  [2, 10],
])("the best of up to 25 rolls of %id%i reaches each total within a point of its chance", (count, sides) => {
  const totals = totalsOf(count, sides);
  for (const rolls of [1, 2, 3, 4, 5, 7, 10, 15, 25]) {
    const dice = new EvenDice();
    const bests = indexes(TRIALS).map(() => {
      dice.nextTrial();
      return Math.max(...indexes(rolls).map(() => sum(rollDice(dice, "attack", count, sides))));
    });
    for (const needed of new Set(totals)) {
      const exact = 1 - (1 - shareFrom(totals, needed)) ** rolls;
      expect(Math.abs(shareFrom(bests, needed) - exact), `${needed} in ${rolls}`).toBeLessThan(0.01);
    }
  }
});
