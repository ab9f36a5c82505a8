import { LRUCache } from "lru-cache";
import { RecordingShelf } from "../tables/shelf.js";
import type { Table } from "../tables/table.js";
import type { Session } from "./session.js";

const CACHED_CELLS = 2_000_000;

/** Keyed by the hash of a table's contents, so that nothing in it can go stale. */
const cache = new LRUCache<string, Table>({
  maxSize: CACHED_CELLS,
  sizeCalculation: (table) => table.rows.length * (table.columns.length + 1),
});

/** The channel's imported tables. */
export async function openShelf(session: Session): Promise<RecordingShelf> {
  const tables: Table[] = [];
  for (const { hash, ...name } of session.home.tables) {
    const table = cache.get(hash) ?? (await session.records.table(session.homeId, name));
    if (!table) continue;
    cache.set(hash, table);
    tables.push(table);
  }
  return new RecordingShelf(tables);
}
