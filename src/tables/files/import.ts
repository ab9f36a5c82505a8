import { IMPORT_SIZE, LIMITS } from "../../text/limits.js";
import { Refusal } from "../../text/refusal.js";
import { count, listed, present, quoted } from "../../text/words.js";
import { type Table, type TableKind, writeSpan } from "../table.js";
import { decode } from "./decode.js";
import { readDelimited } from "./delimited.js";
import { exportTable } from "./export.js";
import type { Grid } from "./grid.js";
import { readHeader } from "./header.js";
import { isJson, readJson } from "./json.js";
import { isMarkdown, readMarkdown } from "./markdown.js";
import { readRows } from "./rows.js";
import { isWorkbook, readWorkbook } from "./workbook.js";

/** Left around a table that was copied from a chat. */
const CODE_FENCE = /^```\w*$/gm;

export interface TableFile {
  name: string;
  bytes: Uint8Array;
}

export interface Imported {
  table: Table;
  /** What was read and how it will be used, for the GM to check. */
  understood: string[];
}

function checkSize(bytes: Uint8Array, what: string): void {
  if (bytes.length <= LIMITS.importBytes) return;
  throw new Refusal(`${what} is over ${IMPORT_SIZE}. Keep to one table, with less text.`);
}

/** A file is known first by what it holds, since its name is often wrong. */
async function readGrid(
  kind: TableKind,
  name: string,
  file: TableFile,
): Promise<{ grid: Grid; sheet?: string }> {
  if (isWorkbook(file.bytes)) return readWorkbook(kind, name, file.bytes);
  const text = decode(file.bytes).replace(CODE_FENCE, "");
  if (isMarkdown(text)) return { grid: readMarkdown(text) };
  return { grid: isJson(text) || /\.json$/i.test(file.name) ? readJson(text) : readDelimited(text) };
}

/** Reads a GM's file as a table of some kind, or refuses it and names the place. */
export async function importTable(kind: TableKind, typedName: string, file: TableFile): Promise<Imported> {
  const name = kind.readName(typedName);
  checkSize(file.bytes, quoted(file.name));
  const { grid, sheet } = await readGrid(kind, name, file);
  const header = readHeader(kind, grid);
  const { table, notes } = readRows(kind, name, header, grid);
  // A workbook can hold more text than its size, and whatever is kept must import again once exported.
  checkSize(exportTable(kind, table), "The table's text");
  const titles = grid.indexOf(header.row);
  const top = kind.reach?.to ?? table.to;
  const understood = present([
    `Read ${count(table.rows.length, "row")} from ${quoted(file.name)}, covering ${writeSpan(table)}.`,
    sheet !== undefined && `Sheet: ${quoted(sheet)}.`,
    titles > 0 && `Passed over ${count(titles, "row")} above the header.`,
    ...notes,
    `Columns: ${listed(table.columns)}.`,
    ...kind.explain(table),
    table.rows.some(({ from }) => from > top) &&
      `Nothing over ${top} is looked up, so the rows above it go unused.`,
  ]);
  return { table, understood };
}
