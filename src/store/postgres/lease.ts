import pg from "pg";
import { StoreUnavailable } from "../../game/store.js";
import { messageOf, PATIENCE_MS, type Query } from "../engine.js";

export const SWEEP_MS = 60_000;

/** The classes of error that a query causes by itself: bad data, a broken constraint, bad SQL. */
const QUERY_FAULT = /^(21|22|23|25P02|42)/;

function translate(error: unknown): unknown {
  if (error instanceof StoreUnavailable) return error;
  if (error instanceof pg.DatabaseError && QUERY_FAULT.test(error.code ?? "")) return error;
  return new StoreUnavailable(`The request to PostgreSQL failed: ${messageOf(error)}.`);
}

/**
 * One of the pool's connections, for a limited time. A server that has gone silent gives no error,
 * so the limit is kept here. Once it passes, nothing more is sent, and so nothing is committed.
 */
export class Lease {
  private readonly client: Promise<pg.PoolClient>;
  private deadline: number;
  private broken = false;
  private over = false;

  constructor(pool: pg.Pool, patience = PATIENCE_MS) {
    this.deadline = performance.now() + patience;
    this.client = pool.connect();
  }

  async send({ sql, parameters, sweeping }: Query): Promise<pg.QueryResult> {
    try {
      const client = await this.inTime(() => this.client);
      if (sweeping) this.deadline = Math.max(this.deadline, performance.now() + SWEEP_MS);
      return await this.inTime(() => client.query(sql, [...parameters]));
    } catch (cause) {
      const error = translate(cause);
      if (error instanceof StoreUnavailable) this.broken = true;
      throw error;
    }
  }

  /** A connection in doubt is closed, which makes the server roll back whatever it had begun. */
  end(): void {
    this.over = true;
    this.client.then(
      (client) => client.release(this.broken),
      () => undefined,
    );
  }

  private inTime<T>(start: () => Promise<T>): Promise<T> {
    const left = this.deadline - performance.now();
    const late = (): Error => new StoreUnavailable("PostgreSQL didn't answer in time.");
    if (this.over || this.broken || left <= 0) return Promise.reject(late());
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => reject(late()), left);
      start()
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
    });
  }
}
