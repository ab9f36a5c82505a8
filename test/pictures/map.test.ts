import fc from "fast-check";
import sharp from "sharp";
import { expect, test, vi } from "vitest";
import { frameFor } from "../../src/map/board.js";
import { centreOf, readSquare } from "../../src/map/grid.js";
import { stockMap } from "../../src/map/stock.js";
import { emptyTerrain } from "../../src/map/terrain.js";
import { readTextMap } from "../../src/map/text-map.js";
import { mapPicture } from "../../src/pictures/map/index.js";
import { initialsOf, labelOf } from "../../src/pictures/map/labels.js";
import { layoutOf } from "../../src/pictures/map/layout.js";
import { placeTokens } from "../../src/pictures/map/tokens.js";

const rendered = vi.hoisted(() => []);

vi.mock("@resvg/resvg-js", async (original) => {
  const resvg = await original();
  function Resvg(svg, options) {
    rendered.push(svg);
    return new resvg.Resvg(svg, options);
  }
  return { Resvg };
});

const [BLUE, RED, FLOOR] = ["#1668d9", "#c92a2a", "#e9e4d6"];

const at = (square) => centreOf(readSquare(square), 10);
const token = (name, side, square, more = {}) => ({
  name,
  side,
  place: at(square),
  fallen: false,
  current: false,
  secret: false,
  ...more,
});
const boardOf = (tokens, more = {}) => ({
  scale: 10,
  scaleText: "10 m",
  sides: ["Players", "NPCs"],
  tokens,
  traces: [],
  ...more,
});

const ANA = token("Ana", "Players", "D5", { current: true });
const THUG = token("Thug", "NPCs", "J5");

/** Draws a board, and gives the colours of its squares. */
async function look(board) {
  const bytes = await mapPicture(board).draw();
  const { data, info } = await sharp(bytes).raw().toBuffer({ resolveWithObject: true });
  const { frame, field, square } = layoutOf(board);
  const colourAt = (x, y) => {
    const [left, top] = [field.left + (x - frame.column) * square, field.top + (y - frame.row) * square];
    const start = 3 * (Math.floor(top) * info.width + Math.floor(left));
    return `#${data.subarray(start, start + 3).toString("hex")}`;
  };
  const coloursIn = ({ column, row }, inset = 0.1) => {
    const steps = Array.from({ length: 17 }, (_, step) => inset + ((1 - 2 * inset) * step) / 16);
    return steps.flatMap((down) => steps.map((across) => colourAt(column + across, row + down)));
  };
  return { bytes, colourAt, coloursIn, square: (name) => coloursIn(readSquare(name), 0.02).join(" ") };
}

test("every token is drawn in its owner's square, and in no other", async () => {
  const coordinate = fc.integer({ min: 0, max: 299 });
  const places = fc.array(fc.record({ x: coordinate, y: coordinate }), { minLength: 1, maxLength: 20 });
  const property = fc.asyncProperty(places, fc.boolean(), async (all, hasTerrain) => {
    const tokens = all.map((place, index) => ({ ...THUG, name: `Thug${index}`, place }));
    const board = boardOf(tokens, { terrain: hasTerrain ? emptyTerrain(30, 30) : undefined });
    const seen = await look(board);
    const { frame, square, type } = layoutOf(board);
    const owners = all.map(({ x, y }) => ({ column: Math.floor(x / 10), row: Math.floor(y / 10) }));
    for (const owner of owners) expect(seen.coloursIn(owner)).toContain(RED);
    const beside = owners
      .flatMap(({ column, row }) => [
        { column: column + 1, row },
        { column, row: row + 1 },
      ])
      .filter(({ column, row }) => column < frame.column + frame.columns && row < frame.row + frame.rows)
      .filter((one) => !owners.some(({ column, row }) => column === one.column && row === one.row));
    // Tiny tokens have tags of their colour beside them.
    if (square >= type) expect(beside.flatMap((one) => seen.coloursIn(one))).not.toContain(RED);
  });
  await fc.assert(property, { seed: 3, numRuns: 12 });
});

test("a column's letter and a row's number are level with their square", async () => {
  const board = boardOf([token("Ana", "Players", "AB40")]);
  rendered.length = 0;
  await look(board);
  const { frame, field, square, type } = layoutOf(board);
  const placeOf = (text) =>
    new RegExp(`<text x="([^"]+)" y="([^"]+)"[^>]*>${text}<`).exec(rendered[0]).slice(1);
  expect(Number(placeOf("AB")[0])).toBe(field.left + (27.5 - frame.column) * square);
  expect(Number(placeOf("40")[1]) - 0.36 * type).toBeCloseTo(field.top + (39.5 - frame.row) * square);
});

test("labels are short, and no two are alike", () => {
  const tokens = ["Ana", "Alexei", "Thug1", "Thug12", "Tom", "李", "7"].map((name) => ({ name }));
  expect(tokens.map((one) => labelOf(one, initialsOf(boardOf(tokens))))).toEqual([
    "A",
    "Ae",
    "T1",
    "T12",
    "To",
    "B",
    "C7",
  ]);
});

test("players get the initials, and no label reads as another's name", () => {
  const tokens = [token("Boss", "NPCs", "A1"), token("Bo", "Players", "A2"), token("Bob", "NPCs", "A3")];
  expect(placeTokens(boardOf(tokens)).map(({ label }) => label)).toEqual(["Bs", "B", "Bb"]);
});

test("the squares that can be walked to hide no thin wall", async () => {
  const terrain = { ...emptyTerrain(12, 8), walls: "5 0 5 8" };
  const [plain, shaded] = [
    await look(boardOf([ANA], { terrain })),
    await look(boardOf([ANA], { terrain, walkable: [readSquare("E2")] })),
  ];
  expect(shaded.colourAt(5, 1.5)).toBe(plain.colourAt(5, 1.5));
  expect(shaded.colourAt(4.5, 1.5)).not.toBe(plain.colourAt(4.5, 1.5));
});

test("a frame that is too wide to read gives way once everyone fits in a readable one", () => {
  const board = boardOf([ANA, THUG], { terrain: emptyTerrain(60, 40) });
  const whole = frameFor(undefined, { ...board, isSetUp: true });
  expect(whole.columns).toBe(60);
  expect(frameFor(whole, board).columns).toBe(20);
});

test("a crowd is one token with a count, which shows whoever has the turn", () => {
  const crowd = [token("Bo", "Players", "D5", { fallen: true }), token("Thug", "NPCs", "D5"), ANA];
  expect(placeTokens(boardOf(crowd))).toMatchObject([{ label: "A", count: 3, side: 0, otherSide: 1 }]);
});

test("each state of a token looks different", async () => {
  const flags = ["fallen", "current", "secret", "cover", "watching", "surrendered", "targetable"];
  const states = [
    {},
    { side: "Players" },
    ...[0, 1, 2, 3].map((health) => ({ health })),
    ...flags.map((flag) => ({ [flag]: true })),
  ];
  const squares = states.map((_, index) => `${"ACEGIKM"[index % 7]}${index < 7 ? 1 : 3}`);
  const seen = await look(
    boardOf(states.map((state, index) => token("Thug", "NPCs", squares[index], state))),
  );
  expect(new Set(squares.map(seen.square)).size).toBe(states.length);
  expect(seen.square("C1")).toContain(BLUE);
});

test.each(["day", "dim", "dark"])("each kind of terrain looks different when it is %s", async (light) => {
  const terrain = { ...emptyTerrain(12, 1), squares: [".#+/L=ocst*~"] };
  const seen = await look(boardOf([], { terrain, light }));
  expect(new Set([..."ABCDEFGHIJKL"].map((column) => seen.square(`${column}1`))).size).toBe(12);
  expect(seen.square("A1").includes(FLOOR)).toBe(light === "day");
});

test.each([
  [{ traces: [{ type: "shot", from: at("D5"), to: at("J5") }] }, ["G5"], ["G6"]],
  [{ traces: [{ type: "move", from: at("F7"), path: [at("J7")], to: at("J5") }] }, ["H7", "J6"], ["H6"]],
  [
    { traces: [{ type: "arc", from: at("D5"), to: at("J5"), degrees: 60, reach: 45 }] },
    ["G6", "H5"],
    ["E7", "K5"],
  ],
  [{ traces: [{ type: "blast", from: at("D5"), to: at("J5"), at: at("K7"), radius: 25 }] }, ["J8"], ["M7"]],
  [{ smoke: [{ at: at("G2"), radius: 12 }] }, ["G2", "H2"], ["J2"]],
  [{ fuses: [at("G2")] }, ["G2"], ["I2"]],
  [{ walkable: [readSquare("C5")] }, ["C5"], ["B5"]],
])("%j covers %j and not %j", async (effects, covered, bare) => {
  const terrain = readTextMap("...........#...\n".repeat(9));
  const seen = await look(boardOf([ANA, THUG], { terrain, ...effects }));
  const isBare = (name) => seen.coloursIn(readSquare(name)).every((colour) => colour === FLOOR);
  expect([...covered, ...bare].filter(isBare)).toEqual(bare);
});

test("an imported picture lies under its squares, in a frame that shows only part of it", async () => {
  const create = { width: 200, height: 400, channels: 3, background: "#f00" };
  const background = await sharp({ create }).extend({ right: 200, background: "#00f" }).webp().toBuffer();
  const terrain = { ...emptyTerrain(40, 40), picture: "halves" };
  const board = boardOf([token("Ana", "Players", "W30")], { terrain, background });
  const seen = await look(board);
  const middle = (name) => seen.coloursIn(readSquare(name))[144];
  expect([middle("T25"), middle("U25")]).toEqual([
    expect.stringMatching(/^#f.0.0.$/),
    expect.stringMatching(/^#0.0.f.$/),
  ]);
  expect([mapPicture(board).name, (await sharp(seen.bytes).metadata()).format]).toEqual(["map.jpg", "jpeg"]);
});

test("the terrain and the tokens are drawn once, until they change", async () => {
  const renders = async (board) => {
    rendered.length = 0;
    await mapPicture(structuredClone(board)).draw();
    return rendered.length;
  };
  const terrain = stockMap("saloon");
  await renders(boardOf([ANA, THUG], { terrain }));
  expect(await renders(boardOf([{ ...ANA, place: at("D6") }, THUG], { terrain }))).toBe(0);
  expect(await renders(boardOf([ANA, THUG], { terrain, light: "dim" }))).toBe(2);
});

test("the frame holds a small map whole, and on a large one moves only when someone leaves it", () => {
  expect(frameFor(undefined, boardOf([ANA], { terrain: emptyTerrain(22, 12) }))).toEqual({
    column: 0,
    row: 0,
    columns: 22,
    rows: 12,
  });
  const on = (square) => boardOf([token("Ana", "Players", square)], { terrain: emptyTerrain(99, 99) });
  const first = frameFor(undefined, on("Z50"));
  expect(frameFor(first, on("AF55"))).toEqual(first);
  expect(frameFor(first, on("AZ50"))).toEqual({ ...first, column: first.column + 26 });
});

test("a name stays text", async () => {
  rendered.length = 0;
  await look(boardOf([token('"><image/>&\0', "Players", "D5")]));
  expect(rendered.join("")).toContain("&#34;&#62;&#60;image/&#62;&#38;");
  expect(rendered.join("")).not.toContain("<image");
});

test("sixty people and a volley stay small enough to upload at once", async () => {
  const tokens = Array.from({ length: 60 }, (_, index) => ({
    ...THUG,
    name: `Thug${index}`,
    place: { x: (index * 47) % 200, y: (index * 83) % 120 },
  }));
  const traces = tokens.slice(35).map(({ place }) => ({ type: "shot", from: place, to: ANA.place }));
  const { bytes } = await look(boardOf(tokens, { traces, terrain: stockMap("warehouse") }));
  expect(bytes.length).toBeLessThan(256 * 1024);
});

// The names differ, since what has been drawn once is kept.
test.each([
  ["Thug", undefined],
  ["Guard", "street"],
])("a %s far off the grid is drawn, on the map %s", async (name, map) => {
  const far = { ...THUG, name, place: { x: -9000, y: 45 } };
  const board = boardOf([ANA, far], { terrain: map && stockMap(map) });
  rendered.length = 0;
  await look(board);
  expect(rendered.at(-1)).toContain(`>${name[0]}<`);
  expect(mapPicture(board).alt).toContain(`off the grid ${name}`);
});

test("the alt text and the sketch say who is where", () => {
  const tokens = [ANA, THUG, token("Boss", "NPCs", "J7", { fallen: true }), token("Bo", "Players", "D5")];
  const traces = [{ type: "shot", from: ANA.place, to: THUG.place }];
  const { alt, sketch } = mapPicture(boardOf(tokens, { traces, light: "dark" }));
  expect(alt).toBe(
    "A map of the fight, in squares of 10 m. It is the turn of Ana. It is dark. A shot from Ana at Thug. " +
      "Players: D5 Ana, Bo. NPCs: J5 Thug; J7 Boss (fallen).",
  );
  expect(sketch().slice(0, 5)).toEqual([
    "   C  D  E  F  G  H  I  J  K",
    " 4 ·  ·  ·  ·  ·  ·  ·  ·  ·",
    " 5 · >●2 ·  ·  ·  ·  ·  ■  ·",
    " 6 ·  ·  ·  ·  ·  ·  ·  ·  ·",
    " 7 ·  ·  ·  ·  ·  ·  ·  x  ·",
  ]);
  expect(sketch()).toContain("● Players: D5 Ana, Bo");
});

test("the sketch shows terrain and smoke, with a key", () => {
  const more = { terrain: readTextMap("#+=#\n.o*."), smoke: [{ at: at("D2"), radius: 5 }] };
  const sketch = mapPicture(boardOf([token("Ana", "Players", "A2")], more)).sketch();
  expect(sketch.slice(0, 3)).toEqual(["   A  B  C  D", " 1###[+]===###", " 2 ● [o] * ░░░"]);
  expect(sketch).toContain("### wall, [+] door, === window, [o] crate, * brush");
});

test("the sketch shows thin walls and doors between the squares", () => {
  const walls = "1 0 1 1";
  const doors = [{ from: { x: 1, y: 1 }, to: { x: 2, y: 1 }, open: false, locked: false }];
  const sketch = mapPicture(boardOf([], { terrain: { ...emptyTerrain(2, 2), walls, doors } })).sketch();
  expect(sketch.slice(0, 5)).toEqual(["    A   B", "      │", " 1  · │ ·", "      +++++", " 2  ·   ·"]);
});
