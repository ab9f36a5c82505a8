import { setImmediate as nextTurn } from "node:timers/promises";
import { StoreUnavailable } from "../../game/store.js";
import { PATIENCE_MS, type Run, type Work } from "../engine.js";
import { type Connection, Locked, pause } from "./connection.js";

/** Gives a change's caller its result. */
type Settle = () => void;

interface Change {
  deadline: number;
  perform: Work<Settle>;
  reject(error: unknown): void;
}

/**
 * Waiting for the disk is most of what a change costs, so those that arrive in one turn of the event loop
 * share a transaction. Each has its own savepoint, and none is answered before the commit.
 */
export class GroupCommit {
  private readonly connection: Connection;
  private waiting: Change[] = [];
  private draining: Promise<void> | undefined;
  private swept = false;

  constructor(connection: Connection) {
    this.connection = connection;
  }

  add<T>(work: Work<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const perform: Work<Settle> = async (run) => {
        const result = await work(run);
        return () => resolve(result);
      };
      this.waiting.push({ deadline: performance.now() + PATIENCE_MS, perform, reject });
      this.draining ??= this.drain();
    });
  }

  async finished(): Promise<void> {
    await this.draining;
  }

  private async drain(): Promise<void> {
    while (this.waiting.length > 0) {
      await nextTurn();
      if (this.begin()) await this.commit(this.waiting.splice(0));
      else await pause();
    }
    this.draining = undefined;
  }

  /** Where it can't, it fails the changes that have no reason to wait any longer. */
  private begin(): boolean {
    try {
      this.connection.command("begin immediate");
      return true;
    } catch (error) {
      const now = error instanceof Locked ? performance.now() : Number.POSITIVE_INFINITY;
      for (const change of this.waiting) if (change.deadline <= now) change.reject(error);
      this.waiting = this.waiting.filter((change) => change.deadline > now);
      return false;
    }
  }

  private async commit(group: readonly Change[]): Promise<void> {
    try {
      const results: Settle[] = [];
      for (const change of group) results.push(await this.perform(change));
      this.connection.command("commit");
      if (this.swept) this.emptyWriteAheadLog();
      for (const settle of results) settle();
    } catch (error) {
      if (this.connection.inTransaction) this.tryCommand("rollback");
      for (const change of group) change.reject(error);
    }
  }

  /** Throws only where the whole transaction is lost, as it may be when the disk is full. */
  private async perform(change: Change): Promise<Settle> {
    let over = false;
    const run: Run = async (query) => {
      if (over || !this.connection.inTransaction) throw new StoreUnavailable("The transaction is over.");
      if (query.sweeping) this.swept = true;
      return this.connection.execute(query);
    };
    this.connection.command("savepoint change");
    let settle: Settle;
    try {
      settle = await change.perform(run);
    } catch (error) {
      if (this.connection.inTransaction) this.connection.command("rollback to change");
      else if (error instanceof StoreUnavailable) throw error;
      settle = () => change.reject(error);
    } finally {
      over = true;
    }
    if (!this.connection.inTransaction) throw new StoreUnavailable("SQLite gave up the transaction.");
    this.connection.command("release change");
    return settle;
  }

  /** The log still holds earlier copies of the pages that were just erased. */
  private emptyWriteAheadLog(): void {
    this.swept = false;
    this.tryCommand("pragma wal_checkpoint(truncate)");
  }

  /** For tidying up, whose failure changes no caller's result. */
  private tryCommand(sql: string): void {
    try {
      this.connection.command(sql);
    } catch {
      // The next change meets the same fault, and reports it.
    }
  }
}
