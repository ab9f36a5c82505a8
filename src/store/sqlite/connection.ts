import { setTimeout as sleep } from "node:timers/promises";
import Database from "better-sqlite3";
import { LRUCache } from "lru-cache";
import { StoreUnavailable } from "../../game/store.js";
import { PATIENCE_MS, type Query } from "../engine.js";

const BUSY = /^SQLITE_(BUSY|LOCKED|PROTOCOL)/;
const FAILING = /^SQLITE_(FULL|IOERR|CANTOPEN|READONLY|NOMEM|PERM)/;
const DAMAGED = /^SQLITE_(CORRUPT|NOTADB)/;

/** Someone else holds the database. Trying again soon may work. */
export class Locked extends StoreUnavailable {
  constructor() {
    super("The database is locked.");
  }
}

export class Damaged extends StoreUnavailable {}

function translate(error: unknown): unknown {
  if (!(error instanceof Database.SqliteError)) return error;
  if (BUSY.test(error.code)) return new Locked();
  if (DAMAGED.test(error.code)) return new Damaged(error.message);
  if (FAILING.test(error.code)) return new StoreUnavailable(`SQLite says: ${error.message}.`);
  return error;
}

/** The pause varies, so that processes which want the same lock don't keep in step. */
export function pause(): Promise<void> {
  return sleep(1 + Math.random() * 4);
}

/** Tries until the database is free. SQLite's own waiting would stop the whole process. */
export async function patiently<T>(attempt: () => T): Promise<T> {
  const deadline = performance.now() + PATIENCE_MS;
  for (;;) {
    try {
      return attempt();
    } catch (error) {
      if (!(error instanceof Locked) || performance.now() >= deadline) throw error;
    }
    await pause();
  }
}

/** A SQLite connection that keeps its prepared statements, and never blocks on a lock. */
export class Connection {
  private readonly database: Database.Database;
  private readonly statements = new LRUCache<string, Database.Statement>({ max: 200 });

  constructor(path: string, options: { readonly?: boolean } = {}) {
    this.database = new Database(path, { ...options, timeout: 0 });
  }

  get inTransaction(): boolean {
    return this.database.inTransaction;
  }

  execute({ sql, parameters }: Query): unknown[] {
    if (!this.database.open) throw new StoreUnavailable("The database is closed.");
    try {
      const statement = this.prepared(sql);
      if (statement.reader) return statement.all(parameters);
      statement.run(parameters);
      return [];
    } catch (error) {
      throw translate(error);
    }
  }

  command(sql: string): unknown[] {
    return this.execute({ sql, parameters: [] });
  }

  close(): void {
    this.database.close();
  }

  private prepared(sql: string): Database.Statement {
    let statement = this.statements.get(sql);
    if (!statement) {
      statement = this.database.prepare(sql);
      this.statements.set(sql, statement);
    }
    return statement;
  }
}
