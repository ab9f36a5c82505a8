import { existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from "kysely";
import * as z from "zod";
import { Refusal } from "../../text/refusal.js";
import { type Engine, plainQuery, type Run } from "../engine.js";
import { damaged, versionOf } from "../migrate.js";
import { builderFor } from "../schema.js";
import { Connection, Damaged, Locked, patiently } from "./connection.js";
import { GroupCommit } from "./group-commit.js";

export const MEMORY = ":memory:";
export const NO_SUCH_FILE = "There is no such file. Check DATABASE_URL.";

const SMALLEST_PAGE = 512;
const SETTINGS = [
  "journal_mode = wal",
  "synchronous = full",
  "secure_delete = on",
  "temp_store = memory",
  // Actions rewrite the same pages again and again, so fewer checkpoints copy far less.
  "wal_autocheckpoint = 4000",
];

const checkSchema = z.tuple([z.object({ quick_check: z.literal("ok") })]);
const tableNames = plainQuery("select name from sqlite_master where type = 'table'");
const builder = builderFor({
  createAdapter: () => new SqliteAdapter(),
  createIntrospector: (db) => new SqliteIntrospector(db),
  createQueryCompiler: () => new SqliteQueryCompiler(),
});

function readerOn(connection: Connection): Run {
  return (query) =>
    patiently(() => {
      // Changes use this connection too, and what they have written so far may yet be rolled back.
      if (connection.inTransaction) throw new Locked();
      return connection.execute(query);
    });
}

/** Refuses a file that can't be used. It only reads, since even closing a writer may alter the file. */
export async function inspect(path: string): Promise<void> {
  const stats = statSync(path);
  if (!stats.isFile()) throw new Refusal("It isn't a file. Give a path such as data/firefight.db.");
  // SQLite would take a file of one byte for an empty one, and write over it.
  if (stats.size > 0 && stats.size < SMALLEST_PAGE) throw damaged("file is not a database");
  const connection = new Connection(path, { readonly: true });
  try {
    const run = readerOn(connection);
    await versionOf({ builder, tableNames }, run);
    const findings = await run(plainQuery("pragma quick_check(1)"));
    if (!checkSchema.safeParse(findings).success) throw damaged("it fails SQLite's own check");
  } catch (error) {
    throw error instanceof Damaged ? damaged(error.message) : error;
  } finally {
    connection.close();
  }
}

/** Makes an empty file that only its owner can read, as it will hold live seeds. */
export function createPrivately(path: string, flag: "a" | "wx"): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, "", { flag, mode: 0o600 });
}

async function connect(path: string): Promise<Connection> {
  const connection = new Connection(path);
  try {
    for (const setting of SETTINGS) await patiently(() => connection.command(`pragma ${setting}`));
    return connection;
  } catch (error) {
    connection.close();
    throw error;
  }
}

export async function openSqlite(path: string): Promise<Engine> {
  if (path !== MEMORY) {
    if (existsSync(path)) await inspect(path);
    else createPrivately(path, "a");
  }
  const connection = await connect(path);
  const changes = new GroupCommit(connection);
  return {
    builder,
    tableNames,
    run: readerOn(connection),
    transaction: (work) => changes.add(work),
    maintenance: (work) => changes.add(work),
    close: async () => {
      await changes.finished();
      connection.close();
    },
  };
}
