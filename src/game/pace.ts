import { setTimeout as sleep } from "node:timers/promises";
import { oneByOne } from "../text/groups.js";

/** In milliseconds: how long work goes on before its first pause, and between later ones. */
const BEFORE_FIRST_PAUSE = 25;
const BETWEEN_PAUSES = 8;
/** A pause lasts this share of the work before it, since the more have come in, the longer they take to answer. */
const PAUSE_SHARE = 1 / 8;

/** Cuts long work into pieces, so that other channels are answered in between. */
export class Pace {
  #allowed: number;
  #worked = 0;

  constructor(mayPause = false) {
    this.#allowed = mayPause ? BEFORE_FIRST_PAUSE : Infinity;
  }

  /** Runs a generator to its end. It may pause wherever that yields, and at the end. */
  async run<T>(work: Generator<void, T>): Promise<T> {
    for (;;) {
      const start = performance.now();
      const next = work.next();
      this.#worked += performance.now() - start;
      if (this.#worked > this.#allowed) await this.#pause();
      if (next.done) return next.value;
    }
  }

  map<T, R>(items: readonly T[], work: (item: T, index: number) => R): Promise<R[]> {
    return this.run(oneByOne(items, work));
  }

  async #pause(): Promise<void> {
    await sleep(this.#worked * PAUSE_SHARE);
    [this.#worked, this.#allowed] = [0, BETWEEN_PAUSES];
  }
}
