import { availableParallelism } from "node:os";
import { MessagePort } from "node:worker_threads";
import type { Piscina } from "piscina";
import { FairQueue } from "./queue.js";

/** One core is left to the main thread. */
const MOST_THREADS = Math.min(4, Math.max(1, availableParallelism() - 1));
/** In MiB, for each thread. */
const MOST_HEAP = 256;

export interface Terms {
  /** A built module that exports `runInThread`. */
  entry: URL;
  /** The jobs that share one thread's time. */
  perThread: number;
  /** The jobs that one user, and all of them, may have running or waiting. */
  each: number;
  all: number;
  /** In milliseconds: how long a job may run, and how long an idle thread is kept. */
  timeLimit: number;
  idleTime: number;
  /** How far its priority is lowered. */
  nice: number;
  /** In MiB: the room for new objects. Less is collected more often, which is slower but keeps the process small. */
  youngHeap: number;
}

/** Threads for one kind of work, behind a queue of their own. None exists until there is work for it. */
export class Threads {
  readonly queue: FairQueue;
  readonly #terms: Terms;
  #started: Promise<Piscina> | undefined;

  constructor(terms: Terms) {
    this.#terms = terms;
    this.queue = new FairQueue({ atOnce: MOST_THREADS * terms.perThread, each: terms.each, all: terms.all });
  }

  /** `parts` are what the task holds. Any port among them is handed over. */
  run<T>(userId: string, task: unknown, parts: readonly unknown[] = []): Promise<T> {
    return this.queue.run(userId, async () => {
      this.#started ??= this.#start();
      const pool = await this.#started;
      // Piscina would give a job that has a signal a thread to itself, so one that is stuck ends them all.
      const timer = setTimeout(() => void this.close(), this.#terms.timeLimit).unref();
      const transferList = parts.filter((part) => part instanceof MessagePort);
      return pool.run(task, { transferList }).finally(() => clearTimeout(timer));
    });
  }

  /** Fails the jobs that are running. A later one starts a new thread. */
  async close(): Promise<void> {
    const started = this.#started;
    this.#started = undefined;
    await (await started)?.destroy();
  }

  async #start(): Promise<Piscina> {
    const { Piscina } = await import("piscina");
    const { entry, perThread, idleTime, nice, youngHeap } = this.#terms;
    const pool = new Piscina({
      filename: entry.href,
      name: "runInThread",
      minThreads: 0,
      maxThreads: MOST_THREADS,
      concurrentTasksPerWorker: perThread,
      idleTimeout: idleTime,
      resourceLimits: { maxOldGenerationSizeMb: MOST_HEAP, maxYoungGenerationSizeMb: youngHeap },
      // Only Linux keeps a priority for each thread. Elsewhere it would lower the whole process.
      niceIncrement: process.platform === "linux" ? nice : 0,
      atomics: "disabled",
      recordTiming: false,
    });
    // A thread that fails while idle is replaced by the next job. Unheard, its event would end the process.
    return pool.on("error", () => undefined);
  }
}
