import { existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { sql } from "kysely";
import { StoreUnavailable } from "../../game/store.js";
import { Refusal } from "../../text/refusal.js";
import { type Engine, MAINTENANCE_MS } from "../engine.js";
import { damaged, versionOf } from "../migrate.js";
import type { Db } from "../schema.js";
import { connect } from "./connection.js";
import { Damaged, patiently } from "./faults.js";
import { GroupCommit } from "./group-commit.js";

export const MEMORY = ":memory:";
export const NO_SUCH_FILE = "There is no such file. Check DATABASE_URL.";

const SMALLEST_PAGE = 512;
const SETTINGS = [
  "journal_mode = wal",
  "synchronous = full",
  "secure_delete = on",
  "temp_store = memory",
  // A negative size is in KiB. It can be small, since live channels stay in memory and the system caches the file.
  "cache_size = -4000",
];

async function tableNames(db: Db): Promise<string[]> {
  const { rows } = await sql<{ name: string }>`select name from sqlite_master where type = 'table'`.execute(
    db,
  );
  return rows.map((row) => row.name);
}

async function check(db: Db): Promise<void> {
  await versionOf(db, tableNames);
  const { rows } = await sql<{ quick_check: string }>`pragma quick_check(1)`.execute(db);
  if (rows[0]?.quick_check !== "ok") throw damaged("it fails SQLite's own check");
}

/** Refuses a file that can't be used. It only reads, since even closing a writer may alter the file. */
export async function inspect(path: string): Promise<void> {
  const stats = statSync(path);
  if (!stats.isFile()) throw new Refusal("It isn't a file. Give a path such as data/firefight.db.");
  // SQLite would take a file of one byte for an empty one, and write over it.
  if (stats.size > 0 && stats.size < SMALLEST_PAGE) throw damaged("file is not a database");
  const db = connect(path, { readonly: true });
  try {
    await patiently(() => check(db));
  } catch (error) {
    throw error instanceof Damaged ? damaged(error.finding) : error;
  } finally {
    await db.destroy();
  }
}

/** Makes an empty file that only its owner can read, as it will hold live seeds. */
export function createPrivately(path: string, flag: "a" | "wx"): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, "", { flag, mode: 0o600 });
}

async function connectToWrite(path: string): Promise<Db> {
  const db = connect(path);
  try {
    for (const setting of SETTINGS) await patiently(() => sql`pragma ${sql.raw(setting)}`.execute(db));
    return db;
  } catch (error) {
    await db.destroy();
    throw error;
  }
}

export async function openSqlite(path: string): Promise<Engine> {
  if (path !== MEMORY) {
    if (existsSync(path)) await inspect(path);
    else createPrivately(path, "a");
  }
  const db = await connectToWrite(path);
  const changes = new GroupCommit(db);
  let closed = false;

  function whileOpen<T>(start: () => Promise<T>): Promise<T> {
    return closed ? Promise.reject(new StoreUnavailable("The database is closed.")) : start();
  }

  return {
    builder: db,
    tableNames,
    read: (queries) => patiently(() => whileOpen(() => queries(db))),
    transaction: (work) => whileOpen(() => changes.add(work)),
    maintenance: (queries) => whileOpen(() => changes.add(({ sweep }) => sweep(queries), MAINTENANCE_MS)),
    close: async () => {
      await changes.finished();
      closed = true;
      await db.destroy();
    },
  };
}
