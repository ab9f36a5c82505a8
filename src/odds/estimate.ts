import { setImmediate } from "node:timers/promises";
import type { Plan } from "../rules/contract.js";
import type { Outcome } from "../rules/outcome.js";
import type { Shelf } from "../tables/table.js";
import { EvenDice } from "./even-dice.js";

/** Enough for one percentage point while even dice have only a few rolls to hit to cover. */
export const TRIALS = 8000;
const FEW_ROLLS = 3;
const PRECISION = 0.01;
const STANDARD_ERRORS = 3;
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
  let hit = false;
  let critical = false;
  let fumble = false;
  for (const { attacks, spent } of outcomes) {
    totals.spent += spent;
    for (const attack of attacks) {
      fumble ||= attack.fumble;
      if (!targets.has(attack.target)) continue;
      if (attack.hit === null) return false;
      hit ||= attack.hit;
      critical ||= attack.critical;
      totals.damage += attack.damage ?? 0;
    }
  }
  if (hit) totals.chance += 1;
  if (critical) totals.critical += 1;
  if (fumble) totals.fumble += 1;
  return true;
}

/** With many rolls to hit, even dice do little better than random ones, and need as many trials as those would. */
function trialsNeeded(chance: number, rollsToHit: number): number {
  if (rollsToHit <= FEW_ROLLS) return TRIALS;
  return Math.max(TRIALS, chance * (1 - chance) * (STANDARD_ERRORS / PRECISION) ** 2);
}

/**
 * Resolves the plans together, again and again, on dice that belong to no game. `targets` are names.
 * It is good to a percentage point, unless `roughTrials` sets a number of trials.
 * Gives nothing where the result is in a book that the bot doesn't have.
 */
export async function estimate(
  plans: readonly Plan[],
  shelf: Shelf,
  targets: readonly string[],
  roughTrials?: number,
): Promise<Estimate | undefined> {
  const dice = new EvenDice();
  const named = new Set(targets);
  const totals: Estimate = { chance: 0, damage: 0, critical: 0, fumble: 0, spent: 0 };
  let turnEnds = 0;
  let trials = 0;
  let needed = roughTrials ?? TRIALS;
  let rollsToHit = 0;
  while (trials < needed) {
    if (performance.now() >= turnEnds) {
      await setImmediate();
      turnEnds = performance.now() + MILLISECONDS_A_TURN;
    }
    dice.nextTrial();
    const outcomes = plans.map((plan) => plan.resolve(dice, shelf).outcome);
    if (!tally(totals, outcomes, named)) return undefined;
    trials += 1;
    for (const { attacks } of outcomes) rollsToHit += attacks.length;
    if (trials === TRIALS && !roughTrials) needed = trialsNeeded(totals.chance / trials, rollsToHit / trials);
  }
  return {
    chance: totals.chance / trials,
    damage: totals.damage / trials,
    critical: totals.critical / trials,
    fumble: totals.fumble / trials,
    spent: totals.spent / trials,
  };
}
