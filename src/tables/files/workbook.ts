import readXlsxFile, { type Sheet } from "read-excel-file/universal";
import { attempt, Refusal } from "../../text/refusal.js";
import { quoted } from "../../text/words.js";
import type { TableKind } from "../table.js";
import { addRow, type Grid } from "./grid.js";
import { readHeader } from "./header.js";
import { withMerges } from "./merges.js";
import { isSpan } from "./span.js";
import { checkedParts, type Parts, repack } from "./unpack.js";

export function isWorkbook(bytes: Uint8Array): boolean {
  return Buffer.from(bytes.subarray(0, 4)).toString("hex") === "504b0304";
}

async function readSheets(bytes: Uint8Array): Promise<{ sheets: Sheet[]; parts: Parts }> {
  try {
    const parts = checkedParts(bytes);
    return { sheets: await readXlsxFile(new Uint8Array(repack(parts)).buffer, { trim: false }), parts };
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal("That file is damaged, or isn't an .xlsx workbook. Save it again as .xlsx or CSV.");
  }
}

function cellText(value: unknown): string {
  return value instanceof Date ? (value.toJSON() ?? "").slice(0, 10) : String(value ?? "");
}

function gridOf(sheet: Sheet): Grid {
  const grid: Grid = [];
  for (const [index, row] of sheet.data.entries()) addRow(grid, index + 1, row.map(cellText));
  return grid;
}

function hasHeader(kind: TableKind, sheet: Sheet): boolean {
  return !(attempt(() => readHeader(kind, gridOf(sheet))) instanceof Refusal);
}

/** Notes such as "Page, 12" look like a header, but have no totals under them. */
function holdsTable(kind: TableKind, sheet: Sheet): boolean {
  const found = attempt(() => {
    const grid = gridOf(sheet);
    const { row, key } = readHeader(kind, grid);
    return grid.some(({ number, cells }) => number > row.number && isSpan(cells[key] ?? ""));
  });
  return found === true;
}

/** The sheet named after the table, or else the only one that holds a table of its kind. */
function chooseSheet(kind: TableKind, name: string, sheets: readonly Sheet[]): Sheet | undefined {
  const filled = sheets.filter(({ data }) => data.length > 0);
  const named = filled.find(({ sheet }) => attempt(() => kind.readName(sheet)) === name);
  if (named) return named;
  const [first, second] = filled.filter((sheet) => holdsTable(kind, sheet));
  // With no table anywhere, the likeliest sheet gives the most useful refusal.
  if (!first) return filled.find((sheet) => hasHeader(kind, sheet)) ?? filled[0];
  if (!second) return first;
  const both = `${quoted(first.sheet)} and ${quoted(second.sheet)}`;
  throw new Refusal(`The sheets ${both} each hold a table. Name the one to import ${quoted(name)}.`);
}

/** `sheet` is given where there was more than one to choose from. */
export async function readWorkbook(
  kind: TableKind,
  name: string,
  bytes: Uint8Array,
): Promise<{ grid: Grid; sheet?: string }> {
  const { sheets, parts } = await readSheets(bytes);
  const chosen = chooseSheet(kind, name, sheets);
  if (!chosen) return { grid: [] };
  const grid = withMerges(gridOf(chosen), parts, sheets.indexOf(chosen));
  return { grid, sheet: sheets.length > 1 ? chosen.sheet : undefined };
}
