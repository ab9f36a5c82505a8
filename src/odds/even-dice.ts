import type { Roller } from "../dice/roller.js";
import { LIMITS } from "../text/limits.js";

function isPrime(number: number): boolean {
  for (let factor = 2; factor * factor <= number; factor += 1) {
    if (number % factor === 0) return false;
  }
  return true;
}

/** The dice of one purpose: how far each turns in a trial, and how many this trial has rolled. */
interface Stream {
  turns: number[];
  rolled: number;
}

/**
 * Dice for an estimate, the same every time. From one trial to the next, each die turns on by the
 * square root of a prime of its own (a Richtmyer sequence). No two of those keep step, so the trials
 * cover the combinations of faces more evenly than chance would, and fewer are needed.
 */
export class EvenDice implements Roller {
  readonly #streams = new Map<string, Stream>();
  #prime = 1;
  #trial = 0;
  #rolled = 0;

  nextTrial(): void {
    this.#trial += 1;
    this.#rolled = 0;
    for (const stream of this.#streams.values()) stream.rolled = 0;
  }

  die(purpose: string, sides: number): number {
    const stream = this.#streams.get(purpose) ?? this.#newStream(purpose);
    const turn = stream.turns[stream.rolled] ?? this.#newTurn(stream);
    stream.rolled += 1;
    this.#rolled += 1;
    const turned = this.#trial * turn;
    return 1 + Math.floor((turned - Math.floor(turned)) * sides);
  }

  canRollMore(): boolean {
    return this.#rolled < LIMITS.dice;
  }

  #newStream(purpose: string): Stream {
    const stream: Stream = { turns: [], rolled: 0 };
    this.#streams.set(purpose, stream);
    return stream;
  }

  #newTurn(stream: Stream): number {
    this.#prime += 1;
    while (!isPrime(this.#prime)) this.#prime += 1;
    const turn = Math.sqrt(this.#prime);
    stream.turns.push(turn);
    return turn;
  }
}
