import * as z from "zod";
import { LIMITS } from "../text/limits.js";
import { Refusal } from "../text/refusal.js";
import type { DieSource } from "./seed.js";

export const rollSchema = z.object({ purpose: z.string(), sides: z.number(), face: z.number() });
export type Roll = z.infer<typeof rollSchema>;

/** Faces rolled at the table, by purpose. */
export const givenDiceSchema = z.record(z.string(), z.array(z.number()));
export type GivenDice = z.infer<typeof givenDiceSchema>;

/** All that a resolver knows of chance. */
export interface Roller {
  die(purpose: string, sides: number): number;
  /** Whether the budget allows a die that could be done without, such as one more open-ended roll. */
  canRollMore(): boolean;
}

export function rollDice(roller: Roller, purpose: string, count: number, sides: number): number[] {
  const dice: number[] = [];
  while (dice.length < count) dice.push(roller.die(purpose, sides));
  return dice;
}

/** Rolls, records and budgets the dice of one action. Given faces come first; they don't move a stream on. */
export class RecordingRoller implements Roller {
  readonly rolls: Roll[] = [];
  /** The given faces that were used. */
  readonly typed: Roll[] = [];
  /** Some die went unrolled for want of budget. */
  stopped = false;
  readonly #source: DieSource;
  readonly #waiting: Map<string, number[]>;
  readonly #misfits = new Map<string, number[]>();
  #extraDice: number;

  /** `planned` is the part of the budget that is set aside for dice that must be rolled. */
  constructor(source: DieSource, given: GivenDice = {}, planned = 0) {
    this.#source = source;
    this.#waiting = new Map(Object.entries(given).map(([purpose, faces]) => [purpose, [...faces]]));
    this.#extraDice = LIMITS.dice - planned;
  }

  die(purpose: string, sides: number): number {
    const given = this.#takeGiven(purpose, sides);
    const roll = { purpose, sides, face: given ?? this.#source(purpose, sides) };
    this.rolls.push(roll);
    if (given !== undefined) this.typed.push(roll);
    return roll.face;
  }

  /** Sets aside more dice that must be rolled, if they still fit. */
  reserve(planned: number): boolean {
    this.#extraDice = LIMITS.dice - this.rolls.length - planned;
    if (this.#extraDice < 0) this.stopped = true;
    return !this.stopped;
  }

  canRollMore(): boolean {
    if (this.#extraDice <= 0) this.stopped = true;
    this.#extraDice -= 1;
    return !this.stopped;
  }

  /** The given faces that no die took. */
  spare(): GivenDice {
    const spare: GivenDice = {};
    for (const [purpose, waiting] of this.#waiting) {
      const faces = [...(this.#misfits.get(purpose) ?? []), ...waiting];
      if (faces.length > 0) spare[purpose] = faces;
    }
    return spare;
  }

  #takeGiven(purpose: string, sides: number): number | undefined {
    const face = this.#waiting.get(purpose)?.shift();
    if (face === undefined || face <= sides) return face;
    // After a seeded die, a free refusal would tell the caller what that die was.
    if (this.rolls.length === this.typed.length) {
      throw new Refusal(
        `dice: ${purpose}=${face} doesn't fit a d${sides}. Give each die's face, 1 to ${sides}.`,
      );
    }
    this.#misfits.set(purpose, [...(this.#misfits.get(purpose) ?? []), face]);
    return undefined;
  }
}
