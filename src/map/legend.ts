// What a map is made of. Terrain is measured in squares, so the middle of A1 is at 0.5, 0.5.
import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import * as z from "zod";
import { kept, oncePer } from "../text/groups.js";
import { pointSchema } from "./geometry.js";
import { LONGEST_SIDE, type Square } from "./grid.js";

export interface Cover {
  kind: "hard" | "soft";
  /** As in `a crate`. */
  behind: string;
}

export interface Feature {
  /** What `/map draw` calls it. */
  what: string;
  /** The letter that stands for it in a text map, where it has none of its own. */
  writtenAs?: string;
  /** What crossing it costs, as a multiple of open floor. */
  cost: number;
  canStand: boolean;
  blocksSight?: boolean;
  door?: DoorState;
  cover?: Cover;
}

export interface DoorState {
  open: boolean;
  locked: boolean;
}

const FLOOR: Feature = { what: "floor", cost: 1, canStand: true };
const WALL: Feature = { what: "wall", cost: Infinity, canStand: false, blocksSight: true };

function lowCover(what: string, behind: string): Feature {
  return { what, writtenAs: "o", cost: 2, canStand: false, cover: { kind: "hard", behind } };
}

/** By the letter that `Terrain.squares` holds. */
export const FEATURES: Readonly<Record<string, Feature>> = {
  ".": FLOOR,
  "#": WALL,
  "+": { ...WALL, what: "door", cost: 1, door: { open: false, locked: false } },
  "/": { ...FLOOR, what: "open door", door: { open: true, locked: false } },
  L: { ...WALL, what: "locked door", writtenAs: "+", door: { open: false, locked: true } },
  "=": { what: "window", cost: Infinity, canStand: false, cover: { kind: "hard", behind: "a window" } },
  o: lowCover("crate", "a crate"),
  c: lowCover("car", "a car"),
  s: lowCover("sandbags", "sandbags"),
  t: lowCover("table", "a table"),
  l: lowCover("low wall", "a low wall"),
  "*": { what: "brush", cost: 2, canStand: true, cover: { kind: "soft", behind: "brush" } },
  "~": { what: "rough", cost: 2, canStand: true },
  P: { ...FLOOR, what: "player start" },
  N: { ...FLOOR, what: "NPC start" },
};

const segmentSchema = z.object({ from: pointSchema, to: pointSchema });
export type Segment = z.infer<typeof segmentSchema>;

const doorSchema = segmentSchema.extend({ open: z.boolean(), locked: z.boolean() });
export type Door = z.infer<typeof doorSchema>;

/** Thousands of walls are stored, hashed and sent to other threads many times quicker as one text than as objects. */
export function packWalls(walls: readonly Segment[]): string {
  return walls.map(({ from, to }) => `${from.x} ${from.y} ${to.x} ${to.y}`).join();
}

export function wallsOf({ walls }: Terrain): Segment[] {
  return (walls === "" ? [] : walls.split(",")).map((wall) => {
    const [x = 0, y = 0, endX = 0, endY = 0] = wall.split(" ").map(Number);
    return { from: { x, y }, to: { x: endX, y: endY } };
  });
}

const sideSchema = z.int().min(1).max(LONGEST_SIDE);

/** It is never changed in place: what is worked out from it is kept for as long as the object lives. */
export const terrainSchema = z.object({
  columns: sideSchema,
  rows: sideSchema,
  /** A string of letters for each row. */
  squares: z.array(z.string()),
  /**
   * Thin walls and doors at any angle, as imported maps have them. The walls are one text, which `wallsOf` reads.
   * Walls that were stored as a list are turned into that text as they are loaded.
   */
  walls: z.string().or(z.array(segmentSchema).transform(packWalls)),
  doors: z.array(doorSchema),
  /** The hash of its picture, whose bytes are stored apart. */
  picture: z.string().optional(),
});
export type Terrain = z.infer<typeof terrainSchema>;

/** Off the map there is only floor. */
export function letterAt({ squares }: Terrain, { column, row }: Square): string {
  return squares[row]?.[column] ?? ".";
}

export function featureAt(terrain: Terrain, square: Square): Feature {
  return FEATURES[letterAt(terrain, square)] ?? FLOOR;
}

/** In all, and of their squares. */
const MOST_LAYOUTS = { max: 48, maxSize: 20_000 };
const layouts = new LRUCache<string, Terrain>({
  ...MOST_LAYOUTS,
  sizeCalculation: ({ columns, rows }) => columns * rows,
});

const firstAlike = oncePer((terrain: Terrain) => {
  const key = createHash("sha256")
    .update(JSON.stringify([terrain.squares, terrain.walls, terrain.doors]))
    .digest("hex");
  return kept(layouts, key, () => terrain);
});

/** The same for all terrains that are alike, as when one is loaded again or a door is opened in many trials. */
export function perLayout<T>(make: (terrain: Terrain) => T): (terrain: Terrain) => T {
  const ofTerrain = oncePer(make);
  return oncePer((terrain: Terrain) => ofTerrain(firstAlike(terrain)));
}
