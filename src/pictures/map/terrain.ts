// The part of the picture that seldom changes: the floor, the light, the grid and the terrain. All in squares.
import { type Board, type Frame, isInFrame } from "../../map/board.js";
import { offsetFrom, partWay } from "../../map/geometry.js";
import { allSquares, centreOf, LONGEST_SIDE, type Square } from "../../map/grid.js";
import { type Door, letterAt, type Terrain, wallsOf } from "../../map/legend.js";
import { groupBy } from "../../text/groups.js";
import { indexes } from "../../text/numbers.js";
import { type Attributes, circle, disc, group, path, rectangle, route } from "../svg.js";
import { centred, drawCoordinates, inSquares, type Layout } from "./layout.js";

export interface Scenery {
  layout: Layout;
  terrain?: Terrain;
  light: NonNullable<Board["light"]>;
  /** An imported picture lies underneath, in place of the floor. */
  hasBackground: boolean;
  showsStarts: boolean;
}

const FLOOR = "#e9e4d6";
const OFF_THE_MAP = "#b9b6ad";
const LINE = "#23262e";
const DOOR = "#f29a2e";

const LIGHTS = {
  day: { shade: 0, grid: "#000", wall: "#4a5160", edge: LINE, rough: "#85704d" },
  dim: { shade: 0.42, grid: "#000", wall: "#363c4b", edge: "#14161c", rough: "#4f4433" },
  dark: { shade: 0.8, grid: "#fff", wall: "#11141c", edge: "#9aa6c4", rough: "#b3a382" },
};
const NIGHT = "#101a40";

function part(outline: string, fill: string, stroke = LINE, width = 5): string {
  return path(outline, { fill, stroke, "stroke-width": width });
}

const SHUT_DOOR = part("M-50-20h100v40h-100z", DOOR);
const CAR = "#6f9a9c";

/** By the terrain's letter, in hundredths of a square from its middle, as it looks in a row from west to east. */
const SYMBOLS: Readonly<Record<string, string>> = {
  "+": SHUT_DOOR + part(disc({ x: 24, y: 0 }, 7), LINE, "none"),
  L: SHUT_DOOR + part("M-12-6v-12a12 12 0 0 1 24 0v12", "none", LINE, 8) + part("M-20-8h40v36h-40z", "#fff"),
  "/":
    path("M-32-46A84 84 0 0 1 48 34", {
      fill: "none",
      stroke: DOOR,
      "stroke-width": 7,
      "stroke-dasharray": "6 14",
    }) + part("M-50-47h18v88h-18z", DOOR),
  "=": part("M-50-22h100v44h-100z", "#a5e3fa") + part("M-50 0h100M0-22v44", "none", "#2f7fa6"),
  o:
    part("M-40-40h80v80h-80z", "#c79a5b", "#4d3517", 7) +
    part("M-38-38l76 76m0-76l-76 76", "none", "#4d3517", 6),
  t:
    part(disc({ x: 0, y: 0 }, 41), "#9a6a3f", "#42290f", 6) +
    part(disc({ x: 0, y: 0 }, 26), "none", "#bf9263"),
  s: part(
    "M-36-30h22a14 14 0 0 1 0 30h-22a14 14 0 0 1 0-30M14-30h22a14 14 0 0 1 0 30h-22a14 14 0 0 1 0-30" +
      "M-36 0h22a14 14 0 0 1 0 30h-22a14 14 0 0 1 0-30M14 0h22a14 14 0 0 1 0 30h-22a14 14 0 0 1 0-30",
    "#cdb67c",
    "#54451f",
  ),
  l: part("M-50-24h100v48h-100zM-50 0h100M0-24v24M-25 0v24M25 0v24", "#aaaeb5", "#464b54"),
  "*":
    part(
      "M-30-18a21 21 0 0 1 36-16a21 21 0 0 1 30 26a22 22 0 0 1-16 38a22 22 0 0 1-38 2a26 26 0 0 1-12-50z",
      "#62a34f",
      "#2b5a25",
    ) + part("M-18 4q6-14 18-8M6 16q12 0 14-14", "none", "#2b5a25"),
};
const ROUGH = "M-36-16l11-14l11 14M12-8l11-14l11 14M-16 28l11-14l11 14M26 28h6M-38 12h4";
const START_INKS: Readonly<Record<string, string>> = { P: "#1668d9", N: "#c92a2a" };

/** What a door or a window is set in. */
const WALL_LETTERS = "#+L/=";

function runsDown(terrain: Terrain, { column, row }: Square): boolean {
  const letter = letterAt(terrain, { column, row });
  const joins = (east: number, south: number): number => {
    const other = letterAt(terrain, { column: column + east, row: row + south });
    return Number(WALL_LETTERS.includes(letter) ? WALL_LETTERS.includes(other) : other === letter);
  };
  return joins(0, -1) + joins(0, 1) > joins(-1, 0) + joins(1, 0);
}

function placed(symbol: string, terrain: Terrain, square: Square): string {
  const { x, y } = centreOf(square);
  return group([symbol], {
    transform: `translate(${x} ${y})scale(.01)rotate(${runsDown(terrain, square) ? 90 : 0})`,
  });
}

/** One car fills a whole line of car squares, and is drawn from the first. */
function carFrom(terrain: Terrain, square: Square): string {
  const isDown = runsDown(terrain, square);
  const isCar = (steps: number): boolean => {
    const next = isDown
      ? { ...square, row: square.row + steps }
      : { ...square, column: square.column + steps };
    return letterAt(terrain, next) === "c" && runsDown(terrain, next) === isDown;
  };
  if (isCar(-1)) return "";
  const length = 100 * indexes(LONGEST_SIDE + 1).findIndex((steps) => !isCar(steps));
  const box = (from: number, to: number, half: number, attributes: Attributes): string =>
    rectangle({ left: from * length - 50, right: to * length - 50, top: -half, bottom: half }, attributes);
  return [
    box(0.03, 0.97, 40, { rx: 24, fill: CAR, stroke: LINE, "stroke-width": 6 }),
    box(0.18, 0.74, 30, { rx: 14, fill: "#20323d" }),
    box(0.28, 0.58, 29, { rx: 5, fill: CAR }),
  ].join("");
}

/** The squares as one outline, so that those that touch have no seam. */
function outlineOf(squares: readonly Square[]): string {
  return squares.map(({ column, row }) => `M${column} ${row}h1v1h-1z`).join("");
}

/** The edges between these squares and others. */
function borderOf(squares: readonly Square[]): string {
  const all = new Set(squares.map(({ column, row }) => `${column} ${row}`));
  const edges = squares.flatMap(({ column, row }) => [
    all.has(`${column} ${row - 1}`) ? "" : `M${column} ${row}h1`,
    all.has(`${column} ${row + 1}`) ? "" : `M${column} ${row + 1}h1`,
    all.has(`${column - 1} ${row}`) ? "" : `M${column} ${row}v1`,
    all.has(`${column + 1} ${row}`) ? "" : `M${column + 1} ${row}v1`,
  ]);
  return edges.join("");
}

function drawSquares(terrain: Terrain, { layout, light, showsStarts }: Scenery): string[] {
  // A car that starts outside the frame may reach into it.
  const squares = allSquares(terrain).filter(
    (square) => isInFrame(layout.frame, square) || letterAt(terrain, square) === "c",
  );
  const byLetter = groupBy(squares, (square) => letterAt(terrain, square));
  const all = (letter: string): Square[] => byLetter.get(letter) ?? [];
  const { wall, edge, rough } = LIGHTS[light];
  const starts = Object.entries(showsStarts ? START_INKS : {}).flatMap(([letter, fill]) =>
    all(letter).map(
      (square) =>
        circle(centreOf(square), 0.36, { fill }) + centred(centreOf(square), letter, 0.5, { fill: "#fff" }),
    ),
  );
  return [
    path(outlineOf(all("~")), { fill: "#a58a55", "fill-opacity": 0.3 }),
    path(outlineOf(all("*")), { fill: "#62a34f", "fill-opacity": 0.25 }),
    ...all("~").map((square) => placed(part(ROUGH, "none", rough, 6), terrain, square)),
    path(outlineOf(all("#")), { fill: wall }),
    path(borderOf(all("#")), { stroke: edge, "stroke-width": 0.06 }),
    ...all("c").map((square) => placed(carFrom(terrain, square), terrain, square)),
    ...Object.entries(SYMBOLS).flatMap(([letter, symbol]) =>
      all(letter).map((square) => placed(symbol, terrain, square)),
    ),
    ...starts,
  ];
}

/** A line with a border of another colour, which shows on any ground. */
export function edged(
  outline: string,
  width: number,
  ink: string,
  edge: string,
  more: Attributes = {},
): string {
  const stroke = (colour: string, thickness: number): string =>
    path(outline, { fill: "none", stroke: colour, "stroke-width": thickness, ...more });
  return stroke(edge, width * 1.7) + stroke(ink, width);
}

/** An open door is swung out from its first end, and leaves a dotted line. */
function drawThinDoor({ from, to, open, locked }: Door, width: number): string {
  if (open) {
    const leaf = route([from, offsetFrom(to, from, -0.25, -0.55)]);
    const dots = { "stroke-dasharray": `0 ${width * 1.4}` };
    return edged(route([from, to]), width * 0.5, DOOR, LINE, dots) + edged(leaf, width, DOOR, LINE);
  }
  const lock = circle(partWay(from, to, 0.5), width, {
    fill: "#fff",
    stroke: LINE,
    "stroke-width": width / 2,
  });
  return (
    edged(route([from, to]), width * 1.4, DOOR, LINE, { "stroke-linecap": "butt" }) + (locked ? lock : "")
  );
}

function drawThinWalls(terrain: Terrain, { square }: Layout): string[] {
  const width = Math.max(0.12, 3 / square);
  const outline = wallsOf(terrain)
    .map(({ from, to }) => route([from, to]))
    .join("");
  return [edged(outline, width, LINE, "#f4f1e8"), ...terrain.doors.map((door) => drawThinDoor(door, width))];
}

/** Where squares are tiny, only every fifth line is drawn. */
function gridOf({ column, row, columns, rows }: Frame, square: number): string {
  const step = square >= 10 ? 1 : 5 * Math.ceil(4 / square);
  const lines = (first: number, length: number): number[] =>
    indexes(Math.floor(length / step) + 1).map((index) => (Math.ceil(first / step) + index) * step);
  const down = lines(column, columns).map((x) => `M${x} ${row}v${rows}`);
  return [...down, ...lines(row, rows).map((y) => `M${column} ${y}h${columns}`)].join("");
}

export function drawScenery(scenery: Scenery): string[] {
  const { layout, terrain, light, hasBackground } = scenery;
  const { frame, field, square } = layout;
  const framed = {
    left: frame.column,
    top: frame.row,
    right: frame.column + frame.columns,
    bottom: frame.row + frame.rows,
  };
  const { columns, rows } = terrain ?? { columns: LONGEST_SIDE, rows: LONGEST_SIDE };
  const floor =
    rectangle(framed, { fill: OFF_THE_MAP }) +
    rectangle({ left: 0, top: 0, right: columns, bottom: rows }, { fill: FLOOR });
  const { shade, grid } = LIGHTS[light];
  const parts = [
    hasBackground ? "" : floor,
    rectangle(framed, { fill: NIGHT, "fill-opacity": hasBackground ? shade * 0.8 : shade }),
    path(gridOf(frame, square), {
      stroke: grid,
      "stroke-opacity": 0.16,
      "stroke-width": (square < 24 ? 1 : 2) / square,
    }),
    ...(terrain ? [...drawSquares(terrain, scenery), ...drawThinWalls(terrain, layout)] : []),
  ];
  return [inSquares(layout, { x: field.left, y: field.top }, parts), ...drawCoordinates(layout)];
}
