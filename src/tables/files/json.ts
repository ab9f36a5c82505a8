import * as z from "zod";
import { Refusal } from "../../text/refusal.js";
import { addRow, type Grid, MOST_COLUMNS, MOST_ROWS, placeOf, tooManyRows } from "./grid.js";

const listSchema = z.array(z.unknown());
const rowsSchema = z.union([
  listSchema,
  z
    .object({ columns: listSchema, rows: z.array(listSchema) })
    .transform(({ columns, rows }) => [columns, ...rows]),
  z.object({ rows: listSchema }).transform(({ rows }) => rows),
  z.object({ data: listSchema }).transform(({ data }) => data),
]);
const objectSchema = z.record(z.string(), z.unknown());

const SHAPES =
  'Give a list of rows, each like {"Total": "71-100", "AT 1": "4"}, or each a list, header first.';

export function isJson(text: string): boolean {
  return /^(\[\s*[[{\]]|\{\s*")/.test(text.trimStart());
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    throw new Refusal(`That isn't valid JSON (${reason}). Mend it, or save the table as CSV.`);
  }
}

function cellText(value: unknown, place: string): string {
  if (value === null || value === undefined) return "";
  if (typeof value === "string" || typeof value === "number") return String(value);
  throw new Refusal(`${place}: A cell must be text or a number.`);
}

function readLists(rows: readonly unknown[]): Grid {
  const grid: Grid = [];
  for (const [index, row] of rows.entries()) {
    if (!Array.isArray(row)) throw new Refusal(`Row ${index + 1} isn't a list like the first. ${SHAPES}`);
    const cells = row.map((value, column) => cellText(value, placeOf(index + 1, column + 1)));
    addRow(grid, index + 1, cells);
  }
  return grid;
}

function readObject(row: unknown, index: number): Map<string, unknown> {
  const parsed = objectSchema.safeParse(row);
  if (!parsed.success) throw new Refusal(`Row ${index + 1} isn't an object. ${SHAPES}`);
  return new Map(Object.entries(parsed.data));
}

function readObjects(rows: readonly unknown[]): Grid {
  const objects = rows.map(readObject);
  const keys = [...new Set(objects.flatMap((object) => [...object.keys()]))];
  if (keys.length > MOST_COLUMNS) throw new Refusal(`The rows have over ${MOST_COLUMNS} keys. ${SHAPES}`);
  // JavaScript moves a key such as "1" to the front, where the totals were.
  keys.sort((one, other) => Number(/^\d+$/.test(one)) - Number(/^\d+$/.test(other)));
  const grid: Grid = [];
  addRow(grid, 0, keys);
  for (const [index, object] of objects.entries()) {
    const cells = keys.map((key) => cellText(object.get(key), placeOf(index + 1, key)));
    addRow(grid, index + 1, cells);
  }
  return grid;
}

export function readJson(text: string): Grid {
  const rows = rowsSchema.safeParse(parse(text));
  if (!rows.success) throw new Refusal(`That JSON holds no rows. ${SHAPES}`);
  if (rows.data.length > MOST_ROWS) throw tooManyRows();
  return Array.isArray(rows.data[0]) ? readLists(rows.data) : readObjects(rows.data);
}
