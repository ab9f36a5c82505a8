import Papa from "papaparse";
import { Refusal } from "../../text/refusal.js";
import { addRow, type Grid } from "./grid.js";
import { isSpan } from "./span.js";

const SEPARATORS = [",", ";", "\t", "|"];
const SAMPLE_LETTERS = 20_000;

/** Rows that it splits count for a separator, and count far more where it sets a range apart. */
function fitOf(sample: string, delimiter: string): number {
  const rows = Papa.parse<string[]>(sample, { delimiter, newline: "\n" }).data;
  const split = rows.filter((cells) => cells.length > 1);
  const ranged = split.filter((cells) => cells.some((cell) => isSpan(cell.trim())));
  return split.length + ranged.length * rows.length;
}

/** Papa Parse's own guess is misled by a title row, and by commas in a critical's text. */
function separatorOf(text: string): string {
  const sample = text.trimStart().slice(0, SAMPLE_LETTERS);
  const fits = SEPARATORS.map((separator) => fitOf(sample, separator));
  return SEPARATORS[fits.indexOf(Math.max(...fits))] ?? ",";
}

/** A quotation mark only opens a cell where no space comes before it. */
function withoutPadding(text: string, delimiter: string): string {
  const quotedCell = new RegExp(`(^|[${delimiter}]) *("[^"]*(?:""[^"]*)*") *`, "gm");
  return text.replace(quotedCell, "$1$2");
}

export function readDelimited(text: string): Grid {
  const delimiter = separatorOf(text);
  const grid: Grid = [];
  let number = 0;
  Papa.parse<string[]>(withoutPadding(text, delimiter), {
    delimiter,
    newline: "\n",
    step({ data, errors }) {
      number += 1;
      if (errors.length > 0) {
        const cure = "Put the whole cell in quotation marks, and double any inside it.";
        throw new Refusal(`Row ${number}, column ${data.length}: A quotation mark is out of place. ${cure}`);
      }
      addRow(grid, number, data);
    },
  });
  return grid;
}
