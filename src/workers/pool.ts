import { hasSubject } from "../pictures/index.js";
import type { Picture } from "../replies/reply.js";
import { Refusal } from "../text/refusal.js";
import type { Done, Input, JobName, Output } from "./jobs.js";
import type { FairQueue } from "./queue.js";
import { Threads } from "./threads.js";

const MINUTE = 60_000;

/**
 * Keeps heavy work off the main thread. Pictures have threads of their own, so that no turn waits for an export,
 * and so have forecasts, which take ten seconds each.
 */
export class Pool {
  readonly #jobs: Threads;
  readonly #pictures: Threads;
  readonly #forecasts: Threads;

  /** `folder` holds this folder's modules, once built. */
  constructor(folder: URL) {
    this.#jobs = new Threads({
      entry: new URL("jobs.js", folder),
      perThread: 4,
      each: 3,
      all: 40,
      timeLimit: 5 * MINUTE,
      idleTime: MINUTE,
      nice: 15,
      youngHeap: 6,
    });
    this.#forecasts = new Threads({
      entry: new URL("jobs.js", folder),
      perThread: 1,
      each: 2,
      all: 12,
      timeLimit: MINUTE,
      idleTime: MINUTE,
      nice: 15,
      youngHeap: 16,
    });
    this.#pictures = new Threads({
      entry: new URL("pictures.js", folder),
      perThread: 1,
      each: 3,
      all: 40,
      timeLimit: MINUTE,
      idleTime: 15 * MINUTE,
      nice: 5,
      youngHeap: 6,
    });
  }

  get queues(): Record<"jobs" | "forecasts" | "pictures", FairQueue> {
    return { jobs: this.#jobs.queue, forecasts: this.#forecasts.queue, pictures: this.#pictures.queue };
  }

  async run<N extends JobName>(userId: string, name: N, input: Input<N>): Promise<Output<N>> {
    const threads = name === "forecast" ? this.#forecasts : this.#jobs;
    const done = await threads.run<Done<N>>(userId, { name, input }, Object.values(input));
    if ("output" in done) return done.output;
    throw new Refusal(done.message, done.details);
  }

  draw(userId: string, picture: Picture): Promise<Uint8Array> {
    return hasSubject(picture) ? this.#pictures.run(userId, picture.subject) : picture.draw();
  }

  async close(): Promise<void> {
    await Promise.all([this.#jobs.close(), this.#forecasts.close(), this.#pictures.close()]);
  }
}
