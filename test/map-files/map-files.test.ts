import { crc32 } from "node:zlib";
import sharp from "sharp";
import { expect, test } from "vitest";
import { wallsOf } from "../../src/map/legend.js";
import { STOCK_MAPS, stockMap } from "../../src/map/stock.js";
import { drawn, withDoor } from "../../src/map/terrain.js";
import { readMapFile, writeMapFile } from "../../src/map-files/index.js";
import { runJob } from "../../src/workers/jobs.js";

const read = (content, columns?) => readMapFile({ name: "map", bytes: Buffer.from(content) }, columns);
const at = (x, y) => ({ x, y });
const vtt = (more = {}, size = at(6, 4)) =>
  JSON.stringify({ format: 0.3, resolution: { map_origin: at(10, 20), map_size: size }, ...more });
const red = (width, height) => sharp({ create: { width, height, channels: 3, background: "#f00" } });

/** A PNG whose header claims another size. */
async function claiming(width, height, progressive = false) {
  const png = await red(8, 8).png({ progressive }).toBuffer();
  png.writeUInt32BE(width, 16);
  png.writeUInt32BE(height, 20);
  png.writeUInt32BE(crc32(png.subarray(12, 29)), 29);
  return png;
}

test.each(["utf8", "utf16le"])("a text map is read from %s with a byte-order mark", async (encoding) => {
  const bytes = Buffer.from("\uFEFF```\r\n# # #\r\nP + N\r\n```\r\n", encoding);
  const { terrain } = await runJob("importMap", { file: { name: "yard.txt", bytes } });
  expect(terrain.squares).toEqual(["###", "P+N"]);
});

test("Universal VTT walls and doors are moved to the origin and clipped", async () => {
  const { terrain, picture } = await read(
    vtt({
      line_of_sight: [
        [at(8, 21), at(12, 21), at(12, 30)],
        [at(0, 0), at(5, 5)],
      ],
      objects_line_of_sight: [[at(13, 21), at(14.5, 22)]],
      portals: [
        { bounds: [at(15, 20), at(15, 21)], closed: true },
        { bounds: [at(15, 22), at(15, 23)], closed: false },
        { bounds: [at(50, 22), at(50, 23)], closed: true },
      ],
      image: "",
    }),
  );
  expect([terrain.columns, terrain.rows, picture]).toEqual([6, 4, undefined]);
  expect(wallsOf(terrain)).toEqual([
    { from: at(0, 1), to: at(2, 1) },
    { from: at(2, 1), to: at(2, 4) },
    { from: at(3, 1), to: at(4.5, 2) },
  ]);
  expect(terrain.doors.map(({ from, open }) => [from, open])).toEqual([
    [at(5, 0), false],
    [at(5, 2), true],
  ]);
});

test.each(["png", "jpeg", "webp"])("a %s is shrunk, and its last row is filled up", async (format) => {
  const { terrain, picture } = await read(await red(1000, 450).toFormat(format).toBuffer(), 10);
  expect([terrain.columns, terrain.rows]).toEqual([10, 5]);
  const { data, info } = await sharp(picture).raw().toBuffer({ resolveWithObject: true });
  expect([info.width, info.height]).toEqual([640, 320]);
  expect([280, 300].map((y) => data[y * 640 * 3] > 200)).toEqual([true, false]);
});

test("a photograph is turned the way its camera says", async () => {
  const { terrain, picture } = await read(
    await red(200, 100).withMetadata({ orientation: 6 }).jpeg().toBuffer(),
    2,
  );
  expect(terrain.rows).toBe(4);
  expect(await sharp(picture).metadata()).toMatchObject({ width: 100, height: 200 });
});

test("an exported map loads again whole, with its picture, locks and cars", async () => {
  const image = (await red(600, 400).png().toBuffer()).toString("base64");
  const portals = [{ bounds: [at(11, 20), at(11, 21)], closed: true }];
  const map = await read(vtt({ image, portals, line_of_sight: [[at(9.1, 20.3), at(17, 23.77)]] }));
  const locked = withDoor(map.terrain, { column: 0, row: 0 }, { open: false, locked: true });
  const edited = { ...map, terrain: drawn(locked, [{ column: 3, row: 3 }], "car") };
  expect(await readMapFile(writeMapFile(edited))).toEqual(edited);
});

test("a map that text can hold is exported as text", async () => {
  const { name, bytes } = writeMapFile(await read("#+#\nPoN"), "yard");
  expect([name, String(bytes)]).toEqual(["yard.txt", "#+#\nPoN\n"]);
});

test.each(STOCK_MAPS)("the stock map %s loads again whole", async (name) => {
  expect(await readMapFile(writeMapFile({ terrain: stockMap(name) }))).toEqual({ terrain: stockMap(name) });
});

const zigzag = (segments) => [Array.from({ length: segments + 1 }, (_, index) => at(11 + (index % 2), 21))];

test("20,000 segments are taken", async () => {
  expect(wallsOf((await read(vtt({ line_of_sight: zigzag(20_000) }))).terrain)).toHaveLength(20_000);
});

test.each([
  ["is empty", () => read("")],
  ["over 30 MB", () => read(Buffer.alloc(30 * 2 ** 20 + 1))],
  ["isn't a map", () => read(Buffer.from([80, 75, 3, 4, 0, 0, 0, 0, 8, 0, 200, 1]))],
  ["too long for a text map", () => read(".".repeat(200_000))],
  ["cut short", () => read(vtt().slice(0, -5))],
  ["its resolution is missing", () => read("{}")],
  ["its line_of_sight[0][0].x is missing", () => read(vtt({ line_of_sight: [[{ y: 1 }]] }))],
  ["100 by 4 squares", () => read(vtt({}, at(100, 4)))],
  ["over 20,000 wall segments", () => read(vtt({ line_of_sight: zigzag(20_001) }))],
  ["over 20,000 wall segments", () => read(`[${"{},".repeat(1e6)}{}]`)],
  ["100,000 squares long", () => read(vtt({ line_of_sight: Array(15_000).fill([at(10, 20), at(16, 24)]) }))],
  ["squares don't fit", () => read(vtt({ squares: ["?"] }))],
  ["isn't a PNG, JPEG or WebP", () => read(vtt({ image: btoa("<svg></svg>") }))],
  ["6 columns of its own", () => read(vtt(), 12)],
  ["needs columns", async () => read(await red(8, 8).png().toBuffer())],
  ["has 200 rows", async () => read(await red(8, 80).png().toBuffer(), 20)],
  ["damaged", async () => read((await red(800, 800).png().toBuffer()).subarray(0, 200), 8)],
  ["225 megapixels", async () => read(await claiming(15_000, 15_000), 20)],
  ["40,000 pixels long", async () => read(await claiming(500_000, 300), 20)],
  ["interlaced", async () => read(await claiming(9000, 9000, true), 20)],
])("a refusal says: %s", async (cause, load) => {
  await expect(load()).rejects.toMatchObject({ name: "Refusal", message: expect.stringContaining(cause) });
});
