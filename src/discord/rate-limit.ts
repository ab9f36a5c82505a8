import { LRUCache } from "lru-cache";
import { LIMITS } from "../text/limits.js";
import { Refusal } from "../text/refusal.js";
import { count } from "../text/words.js";

const WINDOW = LIMITS.windowSeconds * 1000;
/** Those who drop out have been idle the longest, and so are the least likely to be near the limit. */
const USERS_KEPT = 5000;

export class RateLimit {
  readonly #times = new LRUCache<string, number[]>({ max: USERS_KEPT });

  /** Counts an action, or gives the refusal for one too many. A refused one doesn't count. */
  admit(userId: string, now = performance.now()): Refusal | undefined {
    const times = (this.#times.get(userId) ?? []).filter((time) => now - time < WINDOW);
    if (times.length < LIMITS.actionsPerWindow) {
      this.#times.set(userId, times.concat(now));
      return undefined;
    }
    const seconds = Math.ceil((Math.min(...times) + WINDOW - now) / 1000);
    const limit = `${LIMITS.actionsPerWindow} actions in ${LIMITS.windowSeconds} seconds`;
    return new Refusal(`The limit is ${limit}. Try again in ${count(seconds, "second")}.`);
  }
}
