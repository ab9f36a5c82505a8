// The JSON that Dungeondraft and other map makers write. Its coordinates are in squares.
import * as z from "zod";
import { exactDistance, type Point, partInBox, partWay, pointSchema } from "../map/geometry.js";
import { LONGEST_SIDE, type Size } from "../map/grid.js";
import { type Door, FEATURES, packWalls, type Segment, type Terrain, wallsOf } from "../map/legend.js";
import { emptyTerrain } from "../map/terrain.js";
import { itemAt, sum } from "../text/numbers.js";
import { Refusal } from "../text/refusal.js";
import { grouped } from "../text/words.js";
import { wholeSquares } from "./picture.js";

const MOST_SEGMENTS = 20_000;
/** In squares: five times every line of the largest grid. Longer walls would make every turn slow. */
const LONGEST_WALLS = 100_000;
/** Commas and opening brackets. Each makes a value, and 30 MB of values wouldn't fit in a thread's memory. */
const MOST_VALUES = 500_000;
const EXPORT_AGAIN = "Export it again from your map maker as Universal VTT.";

/** It stops at the first wrong item. `z.array` would describe them all, which can use up a thread's memory. */
export function listOf<T>(schema: z.ZodType<T>): z.ZodType<T[]> {
  return z.array(z.unknown()).transform((items, context) => {
    const list: T[] = [];
    for (const item of items) {
      const result = schema.safeParse(item);
      if (!result.success) {
        context.addIssue({ code: "custom", path: [list.length, ...itemAt(result.error.issues, 0).path] });
        return z.NEVER;
      }
      list.push(result.data);
    }
    return list;
  });
}

const linesSchema = listOf(listOf(pointSchema)).nullish();

/** `locked` and `squares` are Firefight's own, and other programs skip them. */
const fileSchema = z.object({
  resolution: z.object({
    map_origin: pointSchema.default({ x: 0, y: 0 }),
    map_size: z.object({ x: z.number().positive(), y: z.number().positive() }),
  }),
  line_of_sight: linesSchema,
  objects_line_of_sight: linesSchema,
  portals: listOf(
    z.object({
      bounds: z.tuple([pointSchema, pointSchema]),
      closed: z.boolean().nullish(),
      locked: z.boolean().default(false),
    }),
  ).nullish(),
  image: z.string().nullish(),
  squares: listOf(z.string()).optional(),
});
type VttFile = z.infer<typeof fileSchema>;

export interface VttMap {
  terrain: Terrain;
  image?: Uint8Array;
  /** What the image covers, which may end partway through a square. */
  size: Size;
}

function tooManyWalls(): Refusal {
  return new Refusal(
    `The map has over ${grouped(MOST_SEGMENTS)} wall segments. Export a smaller part, or one with simpler walls.`,
  );
}

function checkWalls(segments: readonly Segment[]): void {
  if (segments.length > MOST_SEGMENTS) throw tooManyWalls();
  if (sum(segments.map(({ from, to }) => exactDistance(from, to))) <= LONGEST_WALLS) return;
  throw new Refusal(
    `The map's walls are over ${grouped(LONGEST_WALLS)} squares long in all. Export one with simpler walls.`,
  );
}

export function hasTooManyValues(json: string): boolean {
  let values = 0;
  for (const _ of json.matchAll(/[,[{]/g)) {
    values += 1;
    if (values > MOST_VALUES) return true;
  }
  return false;
}

function parseJson(text: string): unknown {
  if (hasTooManyValues(text)) throw tooManyWalls();
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal(`That file's JSON is damaged or cut short. ${EXPORT_AGAIN}`);
  }
}

function parseFile(text: string): VttFile {
  const { data, error } = fileSchema.safeParse(parseJson(text));
  if (data) return data;
  const field = z.core.toDotPath(itemAt(error.issues, 0).path) || "resolution";
  throw new Refusal(`That file isn't a Universal VTT map: its ${field} is missing or wrong. ${EXPORT_AGAIN}`);
}

/** The part of a line that is on the map. A cropped export keeps the whole level's walls. */
function clipped(start: Point, end: Point, { resolution }: VttFile): Segment[] {
  const { map_origin: origin, map_size: size } = resolution;
  const box = {
    left: origin.x,
    top: origin.y,
    right: origin.x + wholeSquares(size.x),
    bottom: origin.y + wholeSquares(size.y),
  };
  const part = partInBox(start, end, box);
  if (!part) return [];
  // Rounded, so that walls which met in the file still meet.
  const tidy = (value: number): number => Math.round(value * 1e6) / 1e6 + 0;
  const pointAt = (share: number): Point => {
    const { x, y } = partWay(start, end, share);
    return { x: tidy(x - origin.x), y: tidy(y - origin.y) };
  };
  const [from, to] = [pointAt(part[0]), pointAt(part[1])];
  return exactDistance(from, to) > 0 ? [{ from, to }] : [];
}

function wallsIn(file: VttFile): Segment[] {
  return [...(file.line_of_sight ?? []), ...(file.objects_line_of_sight ?? [])].flatMap((points) =>
    points.slice(1).flatMap((end, index) => clipped(itemAt(points, index), end, file)),
  );
}

function doorsIn(file: VttFile): Door[] {
  return (file.portals ?? []).flatMap(({ bounds, closed, locked }) =>
    clipped(...bounds, file).map((line) => ({ ...line, open: !closed && !locked, locked })),
  );
}

function squaresIn(file: VttFile, { columns, rows }: Size): string[] {
  const squares = file.squares ?? emptyTerrain(columns, rows).squares;
  const isRow = (row: string): boolean =>
    row.length === columns && [...row].every((letter) => FEATURES[letter]);
  if (squares.length === rows && squares.every(isRow)) return squares;
  throw new Refusal("That file's squares don't fit its map. Get it again with /map export.");
}

export function readUniversalVtt(text: string): VttMap {
  const file = parseFile(text);
  const { x, y } = file.resolution.map_size;
  const [columns, rows] = [wholeSquares(x), wholeSquares(y)];
  if (Math.max(columns, rows) > LONGEST_SIDE) {
    throw new Refusal(
      `The map is ${columns} by ${rows} squares. Export a part of up to ${LONGEST_SIDE} by ${LONGEST_SIDE}.`,
    );
  }
  const [walls, doors] = [wallsIn(file), doorsIn(file)];
  checkWalls([...walls, ...doors]);
  return {
    terrain: { columns, rows, squares: squaresIn(file, { columns, rows }), walls: packWalls(walls), doors },
    image: file.image ? Buffer.from(file.image, "base64") : undefined,
    size: { columns: x, rows: y },
  };
}

export function writeUniversalVtt(terrain: Terrain, picture?: Uint8Array): string {
  const { columns, rows, squares, doors } = terrain;
  return JSON.stringify({
    format: 0.3,
    resolution: { map_origin: { x: 0, y: 0 }, map_size: { x: columns, y: rows }, pixels_per_grid: 64 },
    line_of_sight: wallsOf(terrain).map(({ from, to }) => [from, to]),
    portals: doors.map(({ from, to, open, locked }) => ({
      position: partWay(from, to, 0.5),
      bounds: [from, to],
      closed: !open,
      locked,
    })),
    lights: [],
    squares,
    image: Buffer.from(picture ?? []).toString("base64"),
  });
}
