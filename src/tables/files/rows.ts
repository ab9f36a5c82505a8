import { Refusal, within } from "../../text/refusal.js";
import { quoted } from "../../text/words.js";
import { checkSpans, makeTable, type Row, type Table, type TableKind, writeSpan } from "../table.js";
import { unguardCell } from "./formulas.js";
import { type Grid, type GridRow, placeOf } from "./grid.js";
import type { Header } from "./header.js";
import { plainSpellings } from "./signs.js";
import { readSpan } from "./span.js";

interface NumberedRow extends Row {
  number: number;
}

function checkHeaded({ number, cells }: GridRow, header: Header): void {
  const stray = cells.findIndex(
    (cell, index) => cell !== "" && index !== header.key && !header.row.cells[index],
  );
  if (stray < 0) return;
  const cure = "Head the column, or put quotation marks around a cell that holds the separator.";
  throw new Refusal(`${placeOf(number, stray + 1)}: ${quoted(cells[stray] ?? "")} has no header. ${cure}`);
}

function readRow(kind: TableKind, header: Header, columns: readonly string[], row: GridRow): NumberedRow {
  const { number } = row;
  const span = within(placeOf(number, kind.key), () => readSpan(row.cells[header.key] ?? "", kind.top));
  checkHeaded(row, header);
  const cells = columns.map((column) => {
    const text = row.cells[header.columns.get(column) ?? -1] ?? "";
    return within(placeOf(number, column), () => kind.readCell(unguardCell(text), column));
  });
  return { ...span, number, cells };
}

/** The rows under a header, as a table. A header repeated for each page is passed over. */
export function readRows(kind: TableKind, name: string, header: Header, grid: Grid): Table {
  const heading = header.row.cells.join("\n");
  const body = grid.filter(({ number, cells }) => number > header.row.number && cells.join("\n") !== heading);
  if (body.length === 0)
    throw new Refusal("That file has a header but no rows. Add a row for each total or range.");
  const columns = kind.columns.filter((column) => header.columns.has(column));
  const numbered = body.map((row) => readRow(kind, header, columns, row));
  numbered.sort((one, other) => one.from - other.from);
  within(`Column ${kind.key}`, () => checkSpans(numbered, (row) => `row ${row.number} (${writeSpan(row)})`));
  const signed = new Map(plainSpellings(kind, name).map(([cell, plain]) => [plain, cell]));
  const rows = numbered.map(({ from, to, cells }) => ({
    from,
    to,
    cells: cells.map((cell) => signed.get(cell) ?? cell),
  }));
  return makeTable({ kind: kind.kind, name }, columns, rows);
}
