import { Refusal } from "../../text/refusal.js";
import type { Condition, Modifier, Scene } from "../scene.js";
import { modifiers } from "../shared/modifiers.js";
import type { Action } from "./traits.js";

/** The least and the most of a round that an action takes, in percent. */
export type Effort = readonly [least: number, most: number];

export const QUICK: Effort = [30, 60];
export const SLOW: Effort = [50, 90];
export const SUPPRESSING: Effort = [30, 30];
export const WHOLE_ROUND: Effort = [100, 100];

const SURCHARGES: Partial<Record<Action, number>> = { bolt: 10, pump: 10, lever: 5 };

/** Of different kinds, so that the milder limit never replaces the stricter one. */
export const DIVED = limitNextRound("dived", 50);
export const DUCKED = limitNextRound("ducked", 75);

function limitNextRound(kind: string, amount: number): Condition {
  return { kind, text: `held to ${amount}% activity`, amount, wait: 1, rounds: 1 };
}

/** The share of this round that suppression leaves the shooter. */
export function limitOf({ shooter }: Scene): number {
  const limits = shooter.conditions.filter(({ kind }) => kind === DIVED.kind || kind === DUCKED.kind);
  return Math.min(100, ...limits.map(({ amount = 100 }) => amount));
}

export interface Activity {
  percent: number;
  /** It is what the mode ordinarily takes, and so goes without saying. */
  usual: boolean;
  haste: Modifier[];
}

/** Give `action` where working it adds to the effort. */
export function spendActivity(scene: Scene, effort: Effort, typed?: number, action?: Action): Activity {
  const surcharge = (action && SURCHARGES[action]) ?? 0;
  const least = effort[0] + surcharge;
  const most = effort[1] + surcharge;
  const limit = limitOf(scene);
  const held = `Suppression holds ${scene.shooter.label} to ${limit}% activity this round`;
  if (least > limit) throw new Refusal(`${held}, and this takes ${least}%. Choose a quicker mode.`);
  const percent = typed ?? Math.min(most, limit);
  if (percent > limit) throw new Refusal(`${held}. Give that much or less.`);
  if (percent < least) {
    throw new Refusal(
      `This takes at least ${least}% activity, and you gave ${percent}%. Give more, or leave it out.`,
    );
  }
  const label = typed === undefined ? "suppressed" : "haste";
  return {
    percent,
    usual: percent === effort[1],
    haste: modifiers({ [label]: Math.min(0, percent - most) }),
  };
}
