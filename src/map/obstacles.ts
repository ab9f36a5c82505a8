// What a straight line meets on a map: whole squares, and thin walls and doors.
import Flatbush from "flatbush";
import { orient2d } from "robust-predicates";
import { oncePer } from "../text/groups.js";
import { itemAt } from "../text/numbers.js";
import { type Box, distanceToLine, exactDistance, type Point, partInBox, partWay } from "./geometry.js";
import { centreOf, isOnMap, type Square, squareAt, squaresAround } from "./grid.js";
import { type Door, featureAt, type Segment, type Terrain, wallsOf } from "./legend.js";

/** Lines this close touch. Without it, rounding would decide whether a line grazes a corner. */
export const TOUCH = 1e-7;
/** Nobody stands this close to a thin wall. */
const ELBOW_ROOM = 0.05;
/** A line is looked up in pieces this long, since the box around a whole one may hold every wall of the map. */
const PIECE = 4;

/** With a positive `margin` the squares that a line only touches count too, and with a negative one they don't. */
export function someSquareOn(
  from: Point,
  to: Point,
  margin: number,
  test: (square: Square) => boolean,
): boolean {
  const west = from.x <= to.x ? from : to;
  const east = from.x <= to.x ? to : from;
  const isUpright = east.x - west.x < TOUCH;
  const slope = (east.y - west.y) / (east.x - west.x);
  for (let column = Math.floor(west.x - margin); column <= east.x + margin; column++) {
    const a = isUpright ? west.y : west.y + slope * Math.max(0, column - west.x);
    const b = isUpright ? east.y : east.y - slope * Math.max(0, east.x - column - 1);
    const last = Math.max(a, b) + margin;
    for (let row = Math.floor(Math.min(a, b) - margin); row <= last; row++) {
      if (test({ column, row })) return true;
    }
  }
  return false;
}

export function boxOf({ column, row }: Square, margin: number): Box {
  return { left: column - margin, top: row - margin, right: column + 1 + margin, bottom: row + 1 + margin };
}

type Finder<T> = (from: Point, to: Point, margin: number) => T[];

function finderOf<T extends Segment>(segments: readonly T[]): Finder<T> {
  if (segments.length === 0) return () => [];
  const index = new Flatbush(segments.length);
  for (const { from, to } of segments) index.add(...boundsOf(from, to, 0));
  index.finish();
  return (from, to, margin) => index.search(...boundsOf(from, to, margin)).map((at) => itemAt(segments, at));
}

function boundsOf(a: Point, b: Point, margin: number): [number, number, number, number] {
  return [
    Math.min(a.x, b.x) - margin,
    Math.min(a.y, b.y) - margin,
    Math.max(a.x, b.x) + margin,
    Math.max(a.y, b.y) + margin,
  ];
}

/** The thin walls and the shut doors. */
const barriersOf = oncePer((terrain: Terrain) =>
  finderOf<Segment | Door>([...wallsOf(terrain), ...terrain.doors.filter(({ open }) => !open)]),
);
const doorsOf = oncePer(({ doors }: Terrain) => finderOf(doors));

/** How far to the right of the line from `a` to `b` the point lies, times that line's length. */
function sideOf(a: Point, b: Point, point: Point): number {
  return -orient2d(a.x, a.y, b.x, b.y, point.x, point.y);
}

/** The share of the way at which a line first touches a segment, if it does. */
export function meeting(from: Point, to: Point, wall: Segment): number | undefined {
  const first = sideOf(from, to, wall.from);
  const second = sideOf(from, to, wall.to);
  const clearly = 1000 * TOUCH;
  if (Math.min(first, second) > clearly || Math.max(first, second) < -clearly) return undefined;
  if (distanceToLine(from, wall.from, wall.to) <= TOUCH) return 0;
  const touching = [wall.from, wall.to].filter((end) => distanceToLine(end, from, to) <= TOUCH);
  if (touching.length > 0)
    return Math.min(...touching.map((end) => exactDistance(from, end))) / exactDistance(from, to);
  if (distanceToLine(to, wall.from, wall.to) <= TOUCH) return 1;
  const [start, end] = [sideOf(wall.from, wall.to, from), sideOf(wall.from, wall.to, to)];
  return first * second < 0 && start * end < 0 ? start / (start - end) : undefined;
}

/** The thin walls and shut doors that a line touches. */
export function barriersOn(terrain: Terrain, from: Point, to: Point): (Segment | Door)[] {
  return barriersOf(terrain)(from, to, TOUCH).filter((wall) => meeting(from, to, wall) !== undefined);
}

/** Whether a line touches a thin wall or shut door that `counts`. It stops at the first. */
export function meetsBarrier(
  terrain: Terrain,
  from: Point,
  to: Point,
  counts: (barrier: Segment | Door) => boolean = () => true,
): boolean {
  if (terrain.walls.length + terrain.doors.length === 0) return false;
  const find = barriersOf(terrain);
  const pieces = Math.ceil(exactDistance(from, to) / PIECE) || 1;
  for (let piece = 0; piece < pieces; piece++) {
    const near = find(partWay(from, to, piece / pieces), partWay(from, to, (piece + 1) / pieces), TOUCH);
    if (near.some((barrier) => meeting(from, to, barrier) !== undefined && counts(barrier))) return true;
  }
  return false;
}

export function hasBarrierNear(terrain: Terrain, point: Point, reach: number): boolean {
  return barriersOf(terrain)(point, point, reach).some(
    ({ from, to }) => distanceToLine(point, from, to) <= reach,
  );
}

/** Whether a wall or a shut door is in the way. */
export function isBlocked(terrain: Terrain, from: Point, to: Point): boolean {
  return (
    someSquareOn(from, to, TOUCH, (square) => featureAt(terrain, square).blocksSight === true) ||
    meetsBarrier(terrain, from, to)
  );
}

export function canStand(terrain: Terrain, square: Square): boolean {
  return (
    isOnMap(terrain, square) &&
    featureAt(terrain, square).canStand &&
    !hasBarrierNear(terrain, centreOf(square), ELBOW_ROOM)
  );
}

/** Of the thin doors that touch a square, the nearest to its middle. Several may be equally near. */
export function thinDoorsAt(terrain: Terrain, square: Square): Door[] {
  const middle = centreOf(square);
  const distance = ({ from, to }: Door): number => distanceToLine(middle, from, to);
  const touching = doorsOf(terrain)(middle, middle, 0.5 + TOUCH).filter(({ from, to }) =>
    partInBox(from, to, boxOf(square, TOUCH)),
  );
  const least = Math.min(...touching.map(distance));
  return touching.filter((door) => distance(door) <= least + TOUCH);
}

/** The square by which to name a thin door: one that means no other door if possible, and then the nearest. */
export function squareOfDoor(terrain: Terrain, door: Door, near: Point): Square {
  const middle = squareAt(partWay(door.from, door.to, 0.5));
  const named = [...squaresAround(middle), ...squaresAround(squareAt(near))]
    .map((square) => ({
      square,
      doors: thinDoorsAt(terrain, square),
      away: exactDistance(near, centreOf(square)),
    }))
    .filter(({ square, doors }) => isOnMap(terrain, square) && doors.includes(door))
    .sort((a, b) => a.doors.length - b.doors.length || a.away - b.away);
  return named[0]?.square ?? middle;
}
