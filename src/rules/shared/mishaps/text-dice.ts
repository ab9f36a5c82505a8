import { type Formula, writeFormula } from "../../../dice/formula.js";
import type { Roller } from "../../../dice/roller.js";
import { plainDashes } from "../../../text/matching.js";
import { indexes, sum } from "../../../text/numbers.js";
import { faces } from "../../../text/words.js";
import type { Act } from "./steps.js";

const DICE =
  /(?<![\p{L}\d])(?:\d*d(?:\d+|%)|\d+d)(?: ?[+−–-] ?\d{1,4}(?![\dd]))?(?: ?[×x*] ?\d{1,4})?(?![\p{L}\d])/giu;

/** Dice as a sentence gives them: `2d6`, `1d6−3` or `1d6 × 10`. */
interface TextDice extends Formula {
  times: number;
}

function readDice(written: string): TextDice {
  const plain = plainDashes(written).toLowerCase().replaceAll(" ", "").replace("%", "100");
  const [, count, sides, bonus, times] = /^(\d*)d(\d*)([+-]\d+)?\D?(\d*)$/.exec(plain) ?? [];
  return {
    count: Number(count || 1),
    sides: Number(sides || 6),
    bonus: Number(bonus ?? 0),
    times: Number(times || 1),
  };
}

export function diceIn(text: string): Formula[] {
  return (text.match(DICE) ?? []).map(readDice);
}

function rollDie(roller: Roller, sides: number, reroll: number | undefined): number {
  let face = roller.die("detail", sides);
  while (face === reroll && roller.canRollMore()) face = roller.die("detail", sides);
  return face;
}

/** Rolls the dice in a sentence, and writes each result in its place. `total` is their sum. */
export function rollText(act: Act, roller: Roller): { text: string; total: number } {
  let total = 0;
  const text = act.text.replace(DICE, (written: string, at: number) => {
    const dice = readDice(written);
    const rolled = indexes(dice.count).map(() => rollDie(roller, dice.sides, act.reroll));
    const inHours = /^ hours?\b/i.test(act.text.slice(at + written.length));
    const result = Math.max(act.least ?? (inHours ? 1 : 0), (sum(rolled) + dice.bonus) * dice.times);
    total += result;
    return `${writeFormula(dice)} ${faces(rolled)}${dice.times === 1 ? "" : ` × ${dice.times}`} = ${result}`;
  });
  return { text, total };
}
