// Drawing on a map, working its doors, and finding places to stand on it. All in squares.
import { indexes } from "../text/numbers.js";
import { Refusal } from "../text/refusal.js";
import { listed, quoted } from "../text/words.js";
import { distanceToLine, exactDistance, middleOf, type Point, partWay } from "./geometry.js";
import { allSquares, centreOf, isOnMap, nameOfSquare, type Square, squareAt, squaresAround } from "./grid.js";
import { type Door, type DoorState, FEATURES, featureAt, letterAt, type Terrain } from "./legend.js";
import { barriersOn, canStand, squareOfDoor, thinDoorsAt } from "./obstacles.js";
import { largestArea, walkingDistances } from "./paths.js";

export { type Terrain, terrainSchema } from "./legend.js";
export { canStand };

/** What can be drawn. */
export const WHAT_WORDS: readonly string[] = Object.values(FEATURES).map(({ what }) => what);

export function emptyTerrain(columns: number, rows: number): Terrain {
  return { columns, rows, squares: indexes(rows).map(() => ".".repeat(columns)), walls: "", doors: [] };
}

function letterFor(typed: string): string {
  const plain = (word: string): string => word.toLowerCase().replace(/[\s_-]|s$/g, "");
  const found = Object.entries(FEATURES).find(
    ([letter, { what, writtenAs = letter }]) =>
      plain(what) === plain(typed) || (typed === letter && typed === writtenAs),
  );
  if (found) return found[0];
  throw new Refusal(`${quoted(typed)} can't be drawn. Choose ${listed(WHAT_WORDS, "or")}.`);
}

/** A map grows to hold the squares, unless it has a picture. */
export function drawn(terrain: Terrain, squares: readonly Square[], what: string): Terrain {
  const letter = letterFor(what);
  const outside = squares.findLast((square) => !isOnMap(terrain, square));
  if (outside && terrain.picture) {
    const last = nameOfSquare({ column: terrain.columns - 1, row: terrain.rows - 1 });
    throw new Refusal(`${nameOfSquare(outside)} is off the map's picture. Draw between A1 and ${last}.`);
  }
  const columns = Math.max(terrain.columns, ...squares.map(({ column }) => column + 1));
  const rows = Math.max(terrain.rows, ...squares.map(({ row }) => row + 1));
  const letters = indexes(rows).map((row) => [...(terrain.squares[row] ?? "").padEnd(columns, ".")]);
  for (const { column, row } of squares) letters[row]?.splice(column, 1, letter);
  return { ...terrain, columns, rows, squares: letters.map((row) => row.join("")) };
}

/** The door that fills a square, or the nearest thin one that touches it. */
export function doorAt(terrain: Terrain, square: Square): DoorState | undefined {
  const door = featureAt(terrain, square).door ?? thinDoorsAt(terrain, square)[0];
  return door && { open: door.open, locked: door.locked };
}

/** The doors that someone at `point` can reach, the nearest first. */
export function doorsBeside(terrain: Terrain, point: Point): (DoorState & { square: Square })[] {
  const around = squaresAround(squareAt(point));
  const whole = around.filter((square) => featureAt(terrain, square).door);
  const thin = [...new Set(around.flatMap((square) => thinDoorsAt(terrain, square)))]
    .filter((door) => isInReach(terrain, door, point))
    .map((door) => squareOfDoor(terrain, door, point));
  return nearestFirst([...whole, ...thin], point).flatMap((square) => {
    const door = doorAt(terrain, square);
    return door ? { square, ...door } : [];
  });
}

function isInReach(terrain: Terrain, door: Door, point: Point): boolean {
  const handle = partWay(door.from, door.to, 0.5);
  const isOpenWay = barriersOn(terrain, point, partWay(point, handle, 0.9)).every(
    (barrier) => barrier === door,
  );
  return isOpenWay && distanceToLine(point, door.from, door.to) <= 1;
}

/** A locked door is shut. A square with no door is left as it is. */
export function withDoor(terrain: Terrain, square: Square, { open, locked }: DoorState): Terrain {
  if (featureAt(terrain, square).door) {
    const usual = open ? "open door" : "door";
    return drawn(terrain, [square], locked ? "locked door" : usual);
  }
  const meant = thinDoorsAt(terrain, square);
  const changed = (door: Door): Door =>
    meant.includes(door) ? { ...door, open: open && !locked, locked } : door;
  return { ...terrain, doors: terrain.doors.map(changed) };
}

export function unlocked(terrain: Terrain): Terrain {
  const squares = terrain.squares.map((row) => row.replaceAll("L", "+"));
  return { ...terrain, squares, doors: terrain.doors.map((door) => ({ ...door, locked: false })) };
}

function nearestFirst(squares: readonly Square[], point: Point): Square[] {
  return squares
    .map((square) => ({ square, away: exactDistance(point, centreOf(square)) }))
    .sort((a, b) => a.away - b.away)
    .map(({ square }) => square);
}

/** The squares marked for a side, from their middle outward. With none, players start west and NPCs east. */
export function startSquares(terrain: Terrain, side: "players" | "npcs"): Square[] {
  const letter = side === "players" ? "P" : "N";
  const marked = allSquares(terrain).filter(
    (square) => letterAt(terrain, square) === letter && canStand(terrain, square),
  );
  if (marked.length > 0) return nearestFirst(marked, middleOf(marked.map((square) => centreOf(square))));
  return nearestFirst(largestArea(terrain), {
    x: side === "players" ? 0 : terrain.columns,
    y: terrain.rows / 2,
  });
}

/** The square itself if it is free. Otherwise the nearest on foot, or in a straight line from inside a wall. */
export function nearestFree(terrain: Terrain, square: Square, taken: readonly Square[]): Square | undefined {
  const names = new Set(taken.map(({ column, row }) => `${column} ${row}`));
  const isFree = (one: Square): boolean => !names.has(`${one.column} ${one.row}`) && canStand(terrain, one);
  if (isFree(square)) return square;
  const free = nearestFirst(allSquares(terrain).filter(isFree), centreOf(square));
  if (!isOnMap(terrain, square) || free.length === 0) return free[0];
  const walk = walkingDistances(terrain, [centreOf(square)]);
  return free.reduce((best, one) => (walk(one) < walk(best) ? one : best));
}

export function checkStandable(terrain: Terrain, square: Square): void {
  if (canStand(terrain, square)) return;
  const what = isOnMap(terrain, square)
    ? `Nobody can stand on the ${featureAt(terrain, square).what} at`
    : "The map doesn't reach";
  throw new Refusal(`${what} ${nameOfSquare(square)}. Choose another square.`);
}
