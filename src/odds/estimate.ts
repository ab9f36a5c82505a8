import { setImmediate } from "node:timers/promises";
import type { Plan } from "../rules/contract.js";
import type { Outcome } from "../rules/outcome.js";
import type { Shelf } from "../tables/table.js";
import { sum } from "../text/numbers.js";
import { EvenDice } from "./even-dice.js";

/** Even with plain random dice, this many put one percentage point at 2.8 standard errors. */
export const TRIALS = 20_000;
const MILLISECONDS_A_TURN = 4;

export interface Estimate {
  /** Of at least one hit on the targets, from 0 to 1. */
  chance: number;
  /** The mean, on the targets together. */
  damage: number;
  /** The chance of at least one critical on the targets. */
  critical: number;
  /** The chance of at least one fumble, whoever was aimed at. */
  fumble: number;
  /** The mean number of rounds fired. */
  spent: number;
}

/** Adds one trial to the totals, and says whether the bot knew its result. */
function tally(totals: Estimate, outcomes: readonly Outcome[], targets: ReadonlySet<string>): boolean {
  const attacks = outcomes.flatMap((outcome) => outcome.attacks);
  const aimed = attacks.filter((attack) => targets.has(attack.target));
  if (aimed.some((attack) => attack.hit)) totals.chance += 1;
  if (aimed.some((attack) => attack.critical)) totals.critical += 1;
  if (attacks.some((attack) => attack.fumble)) totals.fumble += 1;
  totals.damage += sum(aimed.map((attack) => attack.damage ?? 0));
  totals.spent += sum(outcomes.map((outcome) => outcome.spent));
  return aimed.every((attack) => attack.hit !== null);
}

/**
 * Resolves the plans together, again and again, on dice that belong to no game. `targets` are names.
 * Gives nothing where the result is in a book that the bot doesn't have.
 */
export async function estimate(
  plans: readonly Plan[],
  shelf: Shelf,
  targets: readonly string[],
  trials = TRIALS,
): Promise<Estimate | undefined> {
  const dice = new EvenDice();
  const named = new Set(targets);
  const totals: Estimate = { chance: 0, damage: 0, critical: 0, fumble: 0, spent: 0 };
  let turnEnds = 0;
  for (let trial = 0; trial < trials; trial += 1) {
    if (performance.now() >= turnEnds) {
      await setImmediate();
      turnEnds = performance.now() + MILLISECONDS_A_TURN;
    }
    dice.nextTrial();
    const outcomes = plans.map((plan) => plan.resolve(dice, shelf).outcome);
    if (!tally(totals, outcomes, named)) return undefined;
  }
  return {
    chance: totals.chance / trials,
    damage: totals.damage / trials,
    critical: totals.critical / trials,
    fumble: totals.fumble / trials,
    spent: totals.spent / trials,
  };
}
