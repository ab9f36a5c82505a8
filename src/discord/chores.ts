import type { Logger } from "./logger.js";

const RETRY_TIME = 60_000;

/** Background work that is tried again until it succeeds, such as deleting while the database is away. */
export class Chores {
  readonly #logger: Logger;
  readonly #retryTime: number;
  readonly #retries = new Map<string, NodeJS.Timeout>();
  readonly #underWay = new Set<Promise<void>>();

  constructor(logger: Logger, retryTime = RETRY_TIME) {
    this.#logger = logger;
    this.#retryTime = retryTime;
  }

  /** `name` completes the words "Couldn't…". It replaces a waiting chore of the same name. */
  run(name: string, work: () => Promise<void>): void {
    this.cancel(name);
    const attempt: Promise<void> = work()
      .catch((err: unknown) => {
        this.#logger.error({ err }, `Couldn't ${name}; will try again`);
        this.cancel(name);
        this.#retries.set(name, setTimeout(() => this.run(name, work), this.#retryTime).unref());
      })
      .finally(() => this.#underWay.delete(attempt));
    this.#underWay.add(attempt);
  }

  cancel(name: string): void {
    clearTimeout(this.#retries.get(name));
    this.#retries.delete(name);
  }

  async finish(): Promise<void> {
    await Promise.all(this.#underWay);
    for (const name of this.#retries.keys()) this.cancel(name);
  }
}
