import { Refusal } from "../text/refusal.js";
import { count, quoted } from "../text/words.js";
import { columnName, LONGEST_SIDE } from "./grid.js";
import { FEATURES, letterAt, type Terrain } from "./legend.js";

const KEY =
  ". floor, # wall, + door, / open door, = window, o crate, * brush, ~ rough, and P and N for starts";

function written(letter: string): string {
  return FEATURES[letter]?.writtenAs ?? letter;
}

function checkRow(letters: string, row: number, columns: number): void {
  [...letters].forEach((letter, column) => {
    if (FEATURES[letter] && written(letter) === letter) return;
    const place = `row ${row + 1}, column ${column + 1} (${columnName(column)}${row + 1})`;
    throw new Refusal(`The map has ${quoted(letter)} in ${place}. Use ${KEY}.`);
  });
  if (letters.length === columns) return;
  throw new Refusal(
    `The map's row ${row + 1} has ${count(letters.length, "square")}, but its first has ${columns}. Make all rows equally long. Spaces don't count, so write floor as a dot.`,
  );
}

/** Spaces, blank lines and a code fence are ignored. */
export function readTextMap(text: string): Terrain {
  const squares = text
    .replace(/^[ \t\uFEFF]*```[a-z]*[ \t]*$|```/gim, "")
    .split(/[\r\n]+/)
    .map((line) => line.replace(/[\s\u200B]/g, ""))
    .filter((line) => line !== "");
  const [columns, rows] = [squares[0]?.length ?? 0, squares.length];
  if (rows === 0) throw new Refusal(`The map is empty. Write a line for each row, with ${KEY}.`);
  if (rows > LONGEST_SIDE || squares.some(({ length }) => length > LONGEST_SIDE)) {
    const widest = squares.reduce((most, { length }) => Math.max(most, length), 0);
    throw new Refusal(
      `The map is ${widest} by ${rows} squares. Cut it down to ${LONGEST_SIDE} by ${LONGEST_SIDE}.`,
    );
  }
  for (const [row, letters] of squares.entries()) checkRow(letters, row, columns);
  return { columns, rows, squares, walls: "", doors: [] };
}

export function writeTextMap({ squares }: Terrain): string {
  return squares.map((row) => `${[...row].map(written).join("")}\n`).join("");
}

/** Whether nothing is lost by writing it as text. */
export function isPlainText({ squares, walls, doors, picture }: Terrain): boolean {
  const isWritable = squares.every((row) => [...row].every((letter) => written(letter) === letter));
  return isWritable && walls.length === 0 && doors.length === 0 && picture === undefined;
}

/** Takes back an edited `writeTextMap`, and keeps what text can't hold: the picture, thin walls, locks and cars. */
export function withText(terrain: Terrain, text: string): Terrain {
  const { columns, rows, squares } = readTextMap(text);
  if (terrain.picture && (columns !== terrain.columns || rows !== terrain.rows)) {
    throw new Refusal(
      `The map's picture is ${terrain.columns} by ${terrain.rows} squares. Keep the text that size.`,
    );
  }
  const kept = (letter: string, column: number, row: number): string => {
    const earlier = letterAt(terrain, { column, row });
    return written(earlier) === letter ? earlier : letter;
  };
  const merged = squares.map((letters, row) =>
    [...letters].map((letter, column) => kept(letter, column, row)).join(""),
  );
  return { ...terrain, columns, rows, squares: merged };
}
