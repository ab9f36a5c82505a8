import { figure } from "../text/words.js";
import type { Roller } from "./roller.js";

const HIGH = 96;
const LOW = 5;

export interface OpenEnded {
  first: number;
  /** The later dice, negative where they are subtracted. */
  further: number[];
  total: number;
}

/** Goes on from a first d100: 96–100 adds another, and with `both`, 01–05 subtracts one. */
export function continueOpenEnded(
  roller: Roller,
  purpose: string,
  first: number,
  ways: "up" | "both",
): OpenEnded {
  const sign = ways === "both" && first <= LOW ? -1 : 1;
  const roll: OpenEnded = { first, further: [], total: first };
  let again = first >= HIGH || sign < 0;
  while (again && roller.canRollMore()) {
    const face = roller.die(purpose, 100);
    roll.further.push(sign * face);
    roll.total += sign * face;
    again = face >= HIGH;
  }
  return roll;
}

export function rollOpenEnded(roller: Roller, purpose: string, ways: "up" | "both"): OpenEnded {
  return continueOpenEnded(roller, purpose, roller.die(purpose, 100), ways);
}

export function wordOpenEnded(roll: OpenEnded): string {
  return `[${[roll.first, ...roll.further].map(figure).join(" ")}]`;
}
