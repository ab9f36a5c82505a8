// The map in words for a screen reader, and in characters for a terminal.
import { type Board, type Frame, frameFor, type Token } from "../../map/board.js";
import { exactDistance, type Point, partWay } from "../../map/geometry.js";
import {
  centreOf,
  columnName,
  isSameSquare,
  LONGEST_SIDE,
  type Square,
  squareAt,
  squareName,
} from "../../map/grid.js";
import { FEATURES, letterAt, type Segment, type Terrain, wallsOf } from "../../map/legend.js";
import type { Trace } from "../../map/trace.js";
import { groupBy } from "../../text/groups.js";
import { cycled, indexes, itemAt } from "../../text/numbers.js";
import { listed, present, shorten } from "../../text/words.js";
import { ALT_LENGTH } from "../picture.js";

const SIDE_SIGNS = [..."●■▲◆▼★"];
const SIGNS = { mixed: "&", fallen: "x", blast: "!", current: ">", smoke: "░" };
const FLOOR = " · ";
/** By the terrain's letter. */
const CELLS: Readonly<Record<string, string>> = {
  "#": "###",
  "+": "[+]",
  L: "[L]",
  "/": "[/]",
  "=": "===",
  o: "[o]",
  c: "[c]",
  s: "[s]",
  t: "[t]",
  l: "[l]",
  "*": " * ",
  "~": " ~ ",
};
const LIGHT_WORDS = { day: "", dim: "The light is dim.", dark: "It is dark." };
const MOST_TRACES = 4;

function where(place: Point, { scale }: Board): string {
  return squareName(place, scale) ?? "off the grid";
}

function wordTrace(trace: Trace, board: Board): string {
  const square = (place: Point): string => squareName(place, board.scale) ?? "a place off the grid";
  const who = (place: Point): string =>
    board.tokens.find((token) => exactDistance(token.place, place) === 0)?.name ?? square(place);
  switch (trace.type) {
    case "shot":
      return `A shot from ${who(trace.from)} at ${who(trace.to)}.`;
    case "move":
      return `A move from ${square(trace.from)} to ${square(trace.to)}.`;
    case "arc":
      return `An arc of fire from ${who(trace.from)} toward ${square(trace.to)}.`;
    case "blast":
      return `A blast at ${square(trace.at)}, from ${who(trace.from)}.`;
  }
}

function wordTraces(board: Board): string[] {
  const all = [...new Set(board.traces.map((trace) => wordTrace(trace, board)))];
  return all.length > MOST_TRACES
    ? [...all.slice(-MOST_TRACES), `And ${all.length - MOST_TRACES} more before those.`]
    : all;
}

function wordToken({ name, fallen, surrendered, cover, watching, secret }: Token): string {
  const remarks = present([
    fallen && "fallen",
    surrendered && "surrendered",
    cover && "in cover",
    watching && "watching",
    secret && "secret",
  ]).join(", ");
  return remarks ? `${name} (${remarks})` : name;
}

/** A side's people by square, as in `D5 Ana, Bo (fallen)`. */
function wordSquares(side: string, board: Board): string[] {
  const tokens = board.tokens.filter((token) => token.side === side);
  const squares = groupBy(tokens, ({ place }) => where(place, board));
  return [...squares].map(([square, there]) => `${square} ${there.map(wordToken).join(", ")}`);
}

function wordTurn({ tokens }: Board): string {
  const acting = new Set(tokens.filter(({ current }) => current).map(({ name, group }) => group ?? name));
  return acting.size > 0 ? `It is the turn of ${listed([...acting])}.` : "";
}

/** The light, smoke and live grenades. */
function wordAir(board: Board): string[] {
  const { light = "day", smoke = [], fuses = [] } = board;
  return present([
    LIGHT_WORDS[light],
    smoke.length > 0 && `Smoke at ${listed(smoke.map(({ at }) => where(at, board)))}.`,
    ...fuses.map((at) => `An unexploded grenade at ${where(at, board)}.`),
  ]);
}

/** The people come last, since alt text that is too long loses its end. */
export function describeMap(board: Board): string {
  const sides = board.sides.map((side) => {
    const squares = wordSquares(side, board);
    return squares.length > 0 && `${side}: ${squares.join("; ")}.`;
  });
  const subject = `A map of the fight, in squares of ${board.scaleText}.`;
  return shorten(
    present([subject, wordTurn(board), ...wordAir(board), ...wordTraces(board), ...sides]).join(" "),
    ALT_LENGTH,
  );
}

function signOf(tokens: readonly Token[], sides: readonly string[]): string {
  const [side, other] = new Set(tokens.filter(({ fallen }) => !fallen).map((token) => token.side));
  if (side === undefined) return SIGNS.fallen;
  return other === undefined ? cycled(SIDE_SIGNS, Math.max(0, sides.indexOf(side))) : SIGNS.mixed;
}

function blastsOf({ traces, fuses = [] }: Board): Point[] {
  return [...traces.flatMap((trace) => (trace.type === "blast" ? trace.at : [])), ...fuses];
}

function emptyCell(square: Square, { terrain, smoke = [], scale, showsStarts }: Board): string {
  const letter = terrain ? letterAt(terrain, square) : ".";
  if (showsStarts && "PN".includes(letter)) return ` ${letter} `;
  const isSmoky = smoke.some(({ at, radius }) => exactDistance(at, centreOf(square, scale)) <= radius);
  return CELLS[letter] ?? (isSmoky ? SIGNS.smoke.repeat(FLOOR.length) : FLOOR);
}

/** For people: a mark for the turn or a blast, the side's sign, and how many there are. */
function cellOf(square: Square, board: Board): string {
  const isHere = (place: Point): boolean => isSameSquare(squareAt(place, board.scale), square);
  const there = board.tokens.filter(({ place }) => isHere(place));
  const blast = blastsOf(board).some(isHere) ? SIGNS.blast : undefined;
  if (there.length === 0) return blast ? ` ${blast} ` : emptyCell(square, board);
  const mark = blast ?? (there.some(({ current }) => current) ? SIGNS.current : " ");
  const number = there.length > 9 ? "+" : there.length;
  return `${mark}${signOf(there, board.sides)}${there.length > 1 ? number : " "}`;
}

/** The picture's frame. On the empty field, only the squares around the people. */
function frameOf(board: Board): Frame | undefined {
  const { terrain, tokens, scale } = board;
  const isOnGrid = (place: Point): boolean => squareName(place, scale) !== undefined;
  if (terrain)
    return frameFor(board.frame, { ...board, tokens: tokens.filter(({ place }) => isOnGrid(place)) });
  const places = [...tokens.map(({ place }) => place), ...blastsOf(board)].filter(isOnGrid);
  if (places.length === 0) return undefined;
  const span = (values: number[]): [first: number, length: number] => {
    const first = Math.max(0, Math.floor(Math.min(...values) / scale) - 1);
    return [first, Math.min(LONGEST_SIDE, Math.floor(Math.max(...values) / scale) + 2) - first];
  };
  const [[column, columns], [row, rows]] = [span(places.map(({ x }) => x)), span(places.map(({ y }) => y))];
  return { column, row, columns, rows };
}

function strokeOf({ from, to }: Segment): string {
  const [east, south] = [to.x - from.x, to.y - from.y];
  if (Math.abs(east) > 2 * Math.abs(south)) return "─";
  if (Math.abs(south) > 2 * Math.abs(east)) return "│";
  return east * south > 0 ? "╲" : "╱";
}

/** Thin walls need a character between the cells of a row, and a line between the rows. */
function withThinWalls(cells: readonly string[][], terrain: Terrain, frame: Frame): string[] {
  const [across, down] = [FLOOR.length + 1, 2];
  const blank = (): string[] => [..." ".repeat(frame.columns * across + 1)];
  const lines = [blank(), ...cells.flatMap((row) => [[...` ${row.join(" ")} `], blank()])];
  const isBare = lines.map((line) => line.map((letter) => FLOOR.includes(letter)));
  const stroke = ({ from, to }: Segment, letter: string): void => {
    const steps = Math.ceil(exactDistance(from, to) * across);
    for (let step = 0; step <= steps; step++) {
      const { x, y } = partWay(from, to, step / steps);
      const [place, line] = [Math.round((x - frame.column) * across), Math.round((y - frame.row) * down)];
      if (isBare[line]?.[place]) itemAt(lines, line)[place] = letter;
    }
  };
  for (const wall of wallsOf(terrain)) stroke(wall, strokeOf(wall));
  for (const door of terrain.doors) stroke(door, door.open ? "/" : "+");
  return lines.map((line) => line.join(""));
}

function hasThinWalls({ walls, doors }: Terrain): boolean {
  return walls.length + doors.length > 0;
}

function sketchGrid(board: Board, frame: Frame): string[] {
  const { terrain } = board;
  const columns = indexes(frame.columns).map((index) => frame.column + index);
  const rows = indexes(frame.rows).map((index) => frame.row + index);
  const cells = rows.map((row) => columns.map((column) => cellOf({ column, row }, board)));
  const letters = columns.map((column) => ` ${columnName(column)}`.padEnd(FLOOR.length));
  const numbered = (line: string, index: number): string => String(frame.row + index + 1).padStart(2) + line;
  if (!terrain || !hasThinWalls(terrain)) {
    return [`  ${letters.join("")}`, ...cells.map((row, index) => numbered(row.join(""), index))];
  }
  const lines = withThinWalls(cells, terrain, frame);
  return [
    `   ${letters.join(" ")}`,
    ...lines.map((line, index) => (index % 2 ? numbered(line, (index - 1) / 2) : `  ${line}`)),
  ];
}

/** Names what this map has. */
function terrainKey(terrain: Terrain): string {
  const entries = Object.entries(CELLS)
    .filter(([letter]) => terrain.squares.some((row) => row.includes(letter)))
    .map(([letter, cell]) => `${cell.trim()} ${FEATURES[letter]?.what}`);
  return present([...entries, hasThinWalls(terrain) && "│ wall, + door, / open door"]).join(", ");
}

/** The map in characters, then who is on which square. */
export function sketchMap(board: Board): string[] {
  const frame = frameOf(board);
  const grid = frame ? sketchGrid(board, frame).map((line) => line.trimEnd()) : [];
  const sides = board.sides.map((side, index) => {
    const squares = wordSquares(side, board);
    return squares.length > 0 && `${cycled(SIDE_SIGNS, index)} ${side}: ${squares.join("; ")}`;
  });
  const key = `A square is ${board.scaleText}. ${SIGNS.current} their turn, ${SIGNS.fallen} fallen, ${SIGNS.mixed} several sides, ${SIGNS.blast} grenade`;
  return [
    ...grid,
    ...present([
      key,
      board.terrain && terrainKey(board.terrain),
      ...sides,
      ...wordAir(board),
      ...wordTraces(board),
    ]),
  ];
}
