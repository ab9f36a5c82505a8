import fc from "fast-check";
import { expect, test } from "vitest";
import { allSquares, centreOf, squareAt } from "../../src/map/grid.js";
import { packWalls, wallsOf } from "../../src/map/legend.js";
import { pathTo, reachable } from "../../src/map/paths.js";
import { coverFrom, firstWall, sightBetween } from "../../src/map/sight.js";
import { canStand } from "../../src/map/terrain.js";

const [COLUMNS, ROWS] = [8, 6];
const NOBODY = { enemies: [], friends: [] };

// Walls end on quarters of a square, so that many lines pass exactly through their ends.
const quarters = (most) => fc.integer({ min: 0, max: most * 4 }).map((value) => value / 4);
const point = fc.record({ x: quarters(COLUMNS), y: quarters(ROWS) });
const segment = fc
  .record({ from: point, to: point })
  .filter(({ from, to }) => from.x !== to.x || from.y !== to.y);
const door = fc
  .tuple(segment, fc.nat(2))
  .map(([line, state]) => ({ ...line, open: state === 0, locked: state === 2 }));
const row = fc.array(fc.constantFrom(..."....................####+/L=o*~"), {
  minLength: COLUMNS,
  maxLength: COLUMNS,
});
const terrains = fc.record({
  columns: fc.constant(COLUMNS),
  rows: fc.constant(ROWS),
  squares: fc.array(
    row.map((letters) => letters.join("")),
    { minLength: ROWS, maxLength: ROWS },
  ),
  walls: fc.array(segment, { maxLength: 3 }).map(packWalls),
  doors: fc.array(door, { maxLength: 2 }),
});

/** Checks one person against everyone else who could stand on a random map. */
function forPairs(check) {
  let pairs = 0;
  const property = fc.property(terrains, fc.nat(), (terrain, pick) => {
    const places = allSquares(terrain)
      .filter((square) => canStand(terrain, square))
      .map((square) => centreOf(square));
    const from = places[pick % places.length];
    for (const to of places.filter((place) => place !== from)) {
      check(terrain, from, to);
      pairs += 1;
    }
  });
  fc.assert(property, { seed: 23, numRuns: 60 });
  expect(pairs).toBeGreaterThan(1000);
}

/** The textbook test of two segments, which is exact on quarters. Touching counts. */
function meets(a, b, { from: c, to: d }) {
  const side = (p, q, r) => Math.sign((q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x));
  const overlaps = (axis) =>
    Math.max(a[axis], b[axis]) >= Math.min(c[axis], d[axis]) &&
    Math.max(c[axis], d[axis]) >= Math.min(a[axis], b[axis]);
  return (
    overlaps("x") && overlaps("y") && side(a, b, c) * side(a, b, d) <= 0 && side(c, d, a) * side(c, d, b) <= 0
  );
}

/** The thin walls, the doors that `isShut`, and the four sides of each square with one of the letters. */
function edgesOf(terrain, letters, isShut) {
  const sides = allSquares(terrain)
    .filter(({ column, row }) => letters.includes(terrain.squares[row][column]))
    .flatMap(({ column: x, row: y }) => {
      const corners = [
        { x, y },
        { x: x + 1, y },
        { x: x + 1, y: y + 1 },
        { x, y: y + 1 },
      ];
      return corners.map((from, index) => ({ from, to: corners[(index + 1) % 4] }));
    });
  return [...sides, ...wallsOf(terrain), ...terrain.doors.filter(isShut)];
}

const stopsFire = (terrain) => edgesOf(terrain, "#+L", ({ open }) => !open);
const isOpen = (edges, a, b) => !edges.some((edge) => meets(a, b, edge));

test("a line of fire is mutual", () => {
  forPairs((terrain, from, to) => {
    expect(sightBetween(terrain, from, to).clear).toBe(sightBetween(terrain, to, from).clear);
  });
});

test("no shot, blast or throw crosses a wall", () => {
  forPairs((terrain, from, to) => {
    const edges = stopsFire(terrain);
    const length = Math.hypot(to.x - from.x, to.y - from.y);
    const pointsOf = (middle) =>
      [0, -0.75, 0.75]
        .map((aside) => ({
          x: middle.x + (aside * (from.y - to.y)) / length,
          y: middle.y + (aside * (to.x - from.x)) / length,
        }))
        .filter((shoulder) => isOpen(edges, middle, shoulder));
    const hasLine = pointsOf(from).some((a) => pointsOf(to).some((b) => isOpen(edges, a, b)));
    if (sightBetween(terrain, from, to).clear) expect(hasLine).toBe(true);
    expect(coverFrom(terrain, from, to).clear).toBe(isOpen(edges, from, to));
    expect(isOpen(edges, from, firstWall(terrain, from, to) ?? to)).toBe(true);
  });
});

test("no step of a path crosses a wall, a window or a locked door", () => {
  forPairs((terrain, from, to) => {
    const edges = edgesOf(terrain, "#=L", ({ locked }) => locked);
    const points = [
      from,
      ...(pathTo(terrain, from, squareAt(to), NOBODY)?.steps ?? []).map(({ point }) => point),
    ];
    expect(points.filter((point, index) => index > 0 && !isOpen(edges, points[index - 1], point))).toEqual(
      [],
    );
  });
});

test("a square is shown as in reach at the cost of the path to it", () => {
  forPairs((terrain, from, to) => {
    const cost = pathTo(terrain, from, squareAt(to), NOBODY)?.cost ?? Infinity;
    const found = reachable(terrain, from, 5, NOBODY).find(
      ({ square }) => square.column === to.x - 0.5 && square.row === to.y - 0.5,
    );
    expect(found?.cost).toEqual(cost <= 5 ? expect.closeTo(cost) : undefined);
  });
});

test.each([
  ["turning", ({ x, y }) => ({ x: ROWS - y, y: x }), ROWS, COLUMNS],
  ["mirroring", ({ x, y }) => ({ x: COLUMNS - x, y }), COLUMNS, ROWS],
])("%s a map changes no result", (_, move, columns, rows) => {
  const moveLine = (line) => ({ ...line, from: move(line.from), to: move(line.to) });
  function moveMap(terrain) {
    const letters = Array.from({ length: rows }, () => []);
    for (const square of allSquares(terrain)) {
      const { column, row } = squareAt(move(centreOf(square)));
      letters[row][column] = terrain.squares[square.row][square.column];
    }
    const squares = letters.map((row) => row.join(""));
    return {
      columns,
      rows,
      squares,
      walls: packWalls(wallsOf(terrain).map(moveLine)),
      doors: terrain.doors.map(moveLine),
    };
  }
  const results = (terrain, from, to) => [
    sightBetween(terrain, from, to),
    coverFrom(terrain, from, to),
    pathTo(terrain, from, squareAt(to), NOBODY)?.cost.toFixed(4),
  ];
  const moved = new WeakMap();
  forPairs((terrain, from, to) => {
    moved.set(terrain, moved.get(terrain) ?? moveMap(terrain));
    expect(results(moved.get(terrain), move(from), move(to))).toEqual(results(terrain, from, to));
  });
});
