import type { Roller } from "../dice/roller.js";
import { LIMITS } from "../text/limits.js";

const GENERATOR_START = 0x2545f491;

/** Marsaglia's xorshift, from 0 up to 1. These dice decide nothing in a game, so they only need to be fast. */
function generator(): () => number {
  let state = GENERATOR_START;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
}

/** The bases of the Halton sequence. Past these, it spreads a few thousand trials no better than chance. */
const BASES = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53];

function shuffledDigits(base: number, next: () => number): number[] {
  const digits: number[] = [];
  for (let digit = 0; digit < base; digit += 1) digits.splice(Math.floor(next() * (digit + 1)), 0, digit);
  return digits;
}

/** One coordinate of a Halton sequence. Its digits are shuffled, or neighbouring bases would move in step. */
function coordinate(base: number, next: () => number): (trial: number) => number {
  const digits = shuffledDigits(base, next);
  return (trial) => {
    let value = 0;
    let weight = 1;
    for (let rest = trial; weight > 2 ** -20; rest = Math.floor(rest / base)) {
      weight /= base;
      value += (digits[rest % base] ?? 0) * weight;
    }
    return value + weight / 2;
  };
}

/**
 * Dice for an estimate, the same every time. The first dice of the trials cover their combinations
 * more evenly than chance would, so that fewer trials are needed.
 */
export class EvenDice implements Roller {
  readonly #next = generator();
  readonly #coordinates = BASES.map((base) => coordinate(base, this.#next));
  #trial = 0;
  #rolled = 0;

  nextTrial(): void {
    this.#trial += 1;
    this.#rolled = 0;
  }

  die(_purpose: string, sides: number): number {
    const value = this.#coordinates[this.#rolled]?.(this.#trial) ?? this.#next();
    this.#rolled += 1;
    return 1 + Math.floor(value * sides);
  }

  canRollMore(): boolean {
    return this.#rolled < LIMITS.dice;
  }
}
