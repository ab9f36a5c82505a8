import { LRUCache } from "lru-cache";
import { LIMITS } from "../text/limits.js";
import { Refusal } from "../text/refusal.js";
import { count } from "../text/words.js";

/** In milliseconds. After a command quicker than this, the next starts at once. */
const QUICK = 50;
const LONGEST_REST = 500;
/** Enough to answer the quick commands that came in meanwhile. */
const SHORT_REST = 25;
/** A command that has waited longer might act, and then miss Discord's three seconds. */
const LONGEST_WAIT = 1500;

/** How a running command can let others go first. */
interface PlaceInQueue {
  /** Lets the user's next command start, once this one has only waiting left to do. */
  admitNextEarly(): void;
  /** Pauses between two steps, where the first was slow. */
  giveWay(): Promise<void>;
}

/**
 * Runs each user's commands one at a time, and rests after a slow one for as long as it took. Actions in a large
 * fight run on the main thread, so without the rests one user could hold up every other channel.
 */
export class CommandQueue {
  /** For each user, the end of their last command's rest. */
  readonly #last = new Map<string, Promise<void>>();

  async run<T>(userId: string, work: (place: PlaceInQueue) => Promise<T>): Promise<T> {
    const asked = performance.now();
    const earlier = this.#last.get(userId);
    const admitNext = this.#takePlace(userId);
    if (earlier) await earlier;
    const started = performance.now();
    if (started - asked > LONGEST_WAIT) {
      admitNext();
      throw new Refusal("The bot is still working on your earlier commands. Try again in a moment.");
    }
    let isAside = false;
    function admitNextEarly(): void {
      if (isAside) return;
      isAside = true;
      const took = performance.now() - started;
      if (took < QUICK) admitNext();
      else setTimeout(admitNext, Math.min(took, LONGEST_REST));
    }
    async function giveWay(): Promise<void> {
      if (performance.now() - started >= QUICK) await new Promise((resume) => setTimeout(resume, SHORT_REST));
    }
    return work({ admitNextEarly, giveWay }).finally(admitNextEarly);
  }

  /** Joins the user's queue. Gives the function that lets their next command start. */
  #takePlace(userId: string): () => void {
    let end = (): void => {};
    const ended = new Promise<void>((resolve) => {
      end = resolve;
    });
    this.#last.set(userId, ended);
    return () => {
      if (this.#last.get(userId) === ended) this.#last.delete(userId);
      end();
    };
  }
}

const WINDOW = LIMITS.windowSeconds * 1000;
/** Beyond this, the users who have been idle longest are forgotten. */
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
