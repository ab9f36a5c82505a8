import { PostgresAdapter, PostgresIntrospector, PostgresQueryCompiler } from "kysely";
import pg from "pg";
import { type Engine, PATIENCE_MS, plainQuery, type Query, type Work } from "../engine.js";
import { builderFor } from "../schema.js";
import { Lease, SWEEP_MS } from "./lease.js";

const MAINTENANCE_MS = 60 * 60 * 1000;
/** Any number does, so long as every process uses the same. */
const MAINTENANCE_LOCK = 0x66697265;

// At this level, a query made after waiting for a channel's lock sees what its last holder wrote.
const BEGIN = "begin isolation level read committed";
// The server keeps limits of its own, so that a process that vanishes can't hold a channel for good.
const BEGIN_CHANGE = plainQuery(
  `${BEGIN}; set local lock_timeout = ${PATIENCE_MS}; set local idle_in_transaction_session_timeout = ${SWEEP_MS}`,
);
const BEGIN_MAINTENANCE = plainQuery(`${BEGIN}; select pg_advisory_xact_lock(${MAINTENANCE_LOCK})`);

const tableNames = plainQuery("select tablename as name from pg_tables where schemaname = current_schema()");
const builder = builderFor({
  createAdapter: () => new PostgresAdapter(),
  createIntrospector: (db) => new PostgresIntrospector(db),
  createQueryCompiler: () => new PostgresQueryCompiler(),
});

function createPool(url: string): pg.Pool {
  const pool = new pg.Pool({ connectionString: url, connectionTimeoutMillis: PATIENCE_MS, keepAlive: true });
  // A lost connection also fails its next query. Unheard, its event would end the process.
  const ignore = (): void => undefined;
  pool.on("error", ignore);
  pool.on("connect", (client) => client.on("error", ignore));
  return pool;
}

async function runAlone(lease: Lease, query: Query): Promise<unknown[]> {
  try {
    return (await lease.send(query)).rows;
  } finally {
    lease.end();
  }
}

async function transact<T>(lease: Lease, begin: Query, work: Work<T>): Promise<T> {
  try {
    await lease.send(begin);
    const result = await work(async (query) => (await lease.send(query)).rows);
    const { command } = await lease.send(plainQuery("commit"));
    if (command !== "COMMIT") throw new Error("A query failed, so PostgreSQL rolled the change back");
    return result;
  } catch (error) {
    // Where this fails too, the lease closes its connection, which comes to the same.
    await lease.send(plainQuery("rollback")).catch(() => undefined);
    throw error;
  } finally {
    lease.end();
  }
}

export function openPostgres(url: string): Engine {
  const pool = createPool(url);
  const underWay = new Set<Promise<unknown>>();
  let closing: Promise<void> | undefined;

  function track<T>(change: Promise<T>): Promise<T> {
    underWay.add(change);
    return change.finally(() => underWay.delete(change));
  }

  return {
    builder,
    tableNames,
    run: (query) => runAlone(new Lease(pool), query),
    transaction: (work) => track(transact(new Lease(pool), BEGIN_CHANGE, work)),
    maintenance: (work) => track(transact(new Lease(pool, MAINTENANCE_MS), BEGIN_MAINTENANCE, work)),
    close: () => {
      closing ??= Promise.allSettled(underWay).then(() => pool.end());
      return closing;
    },
  };
}
