import { Refusal } from "../../text/refusal.js";

const FORMULA = /^'*[=+\-@＝＋－＠]/;
const SPREADSHEET_ERROR = /^(#(NAME\?|REF!|VALUE!|N\/A|DIV\/0!|NUM!|NULL!|ERROR!)|Err:\d{3})$/;

/** An apostrophe keeps a spreadsheet from running a cell such as "+5 hits". */
export function guardFormula(cell: string): string {
  return FORMULA.test(cell) ? `'${cell}` : cell;
}

/** Undoes `guardFormula`, and refuses what is left of a cell that did run. */
export function unguardFormula(cell: string): string {
  if (SPREADSHEET_ERROR.test(cell)) {
    throw new Refusal(`${cell} is a spreadsheet's error. Type the cell again, with an apostrophe before it.`);
  }
  return cell.startsWith("'") && FORMULA.test(cell) ? cell.slice(1) : cell;
}
