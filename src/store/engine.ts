import type { Builder } from "./schema.js";

/** How long a request waits for the database. It leaves time to answer within Discord's three seconds. */
export const PATIENCE_MS = 2000;

export interface Query {
  sql: string;
  parameters: readonly unknown[];
  /** It goes through many rows in order to erase them, so it may take long and should leave no copies. */
  sweeping?: boolean;
}

/** Runs a query, and gives its rows. */
export type Run = (query: Query) => Promise<unknown[]>;
export type Work<T> = (run: Run) => Promise<T>;

/** All that differs between the two databases. */
export interface Engine {
  builder: Builder;
  /** Runs a query outside any transaction. It sees only what has been committed. */
  run: Run;
  transaction<T>(work: Work<T>): Promise<T>;
  /** A transaction with no time limit on its work, that one process at a time may run. */
  maintenance<T>(work: Work<T>): Promise<T>;
  /** Lists the tables that exist, each as a row with a `name`. */
  tableNames: Query;
  close(): Promise<void>;
}

export function plainQuery(sql: string): Query {
  return { sql, parameters: [] };
}

export function messageOf(error: unknown): string {
  // A host with several addresses fails with one error for each, and no message of its own.
  if (error instanceof AggregateError) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
