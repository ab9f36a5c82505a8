// The fight from above, with north at the top. The pixels of the scenery, the key and each token are kept from turn
// to turn, so that only what just happened is drawn each time.

import { hash } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { Board } from "../../map/board.js";
import type { Terrain } from "../../map/legend.js";
import type { Picture } from "../../replies/reply.js";
import { clamp } from "../../text/numbers.js";
import { present } from "../../text/words.js";
import { COLOURS, group } from "../svg.js";
import { drawEffects, walkableIcons } from "./effects.js";
import { drawKey } from "./key.js";
import type { Canvas, Layer } from "./layers.js";
import { CHANNELS, flattened, layerOf, paint } from "./layers.js";
import type { Icon, Layout } from "./layout.js";
import { inSquares, layoutOf, ROUNDED } from "./layout.js";
import type { Scenery } from "./terrain.js";
import { drawScenery } from "./terrain.js";
import { describeMap, sketchMap } from "./text.js";
import { drawTags, moved, tokenIcons } from "./tokens.js";

/** No icon reaches farther from its middle than this share of its size. */
const ICON_REACH = 0.7;

const sizeCalculation = ({ byteLength }: Buffer | Layer): number => 1 + byteLength;
/** About fifteen maps, with their keys. */
const sceneries = new LRUCache<string, Buffer>({ maxSize: 24 * 2 ** 20, sizeCalculation });
const layers = new LRUCache<string, Layer>({ maxSize: 8 * 2 ** 20, sizeCalculation });

async function kept<T extends object>(
  cache: LRUCache<string, T>,
  source: unknown,
  draw: () => Promise<T>,
): Promise<T> {
  const key = hash("sha256", JSON.stringify(source), "base64");
  const drawn = cache.get(key) ?? (await draw());
  cache.set(key, drawn);
  return drawn;
}

/** Each icon is drawn once, and then copied to wherever it is needed. */
async function paintIcons(canvas: Canvas, layout: Layout, icons: readonly Icon[]): Promise<void> {
  const { frame, field, square } = layout;
  for (const { svg, at, size } of icons) {
    const reach = Math.ceil(ICON_REACH * size * square);
    const [x, y] = [(at.x - frame.column) * square, (at.y - frame.row) * square];
    // The middle of a square may lie between two pixels.
    const middle = { x: reach + (Math.round(2 * x) % 2) / 2, y: reach + (Math.round(2 * y) % 2) / 2 };
    const corner = { x: field.left + Math.round(x - middle.x), y: field.top + Math.round(y - middle.y) };
    const key = `${middle.x} ${middle.y} ${size * square} ${svg}`;
    const layer =
      layers.get(key) ??
      (await layerOf(2 * reach, 2 * reach, [group([moved(svg, middle, (size * square) / 100)], ROUNDED)]));
    layers.set(key, layer);
    paint(canvas, layer, corner, field);
  }
}

async function paintEffects(canvas: Canvas, board: Board, layout: Layout): Promise<void> {
  const { field } = layout;
  const effects = present([...drawEffects(board, layout), ...drawTags(board, layout)]);
  if (effects.length === 0) return;
  const [width, height] = [field.right - field.left, field.bottom - field.top];
  const parts = [inSquares(layout, { x: 0, y: 0 }, effects)];
  const layer = await kept(layers, [width, height, parts], () => layerOf(width, height, parts));
  paint(canvas, layer, { x: field.left, y: field.top }, field);
}

/** The part of an imported picture that is in the frame, in its place on an otherwise empty picture. */
async function backgroundOf(bytes: Uint8Array, { columns, rows }: Terrain, layout: Layout): Promise<Buffer> {
  const { default: sharp } = await import("sharp");
  const { frame, field, square } = layout;
  const span = (first: number, length: number, limit: number): [number, number] => {
    const start = clamp(first, 0, limit - 1);
    return [start, clamp(first + length, start + 1, limit) - start];
  };
  const [[column, across], [row, down]] = [
    span(frame.column, frame.columns, columns),
    span(frame.row, frame.rows, rows),
  ];
  const stored = Math.floor((await sharp(bytes).metadata()).width / columns);
  const [left, top] = [
    field.left + Math.floor((column - frame.column) * square),
    field.top + Math.floor((row - frame.row) * square),
  ];
  const [width, height] = [Math.ceil(across * square), Math.ceil(down * square)];
  return sharp(bytes)
    .extract({ left: column * stored, top: row * stored, width: across * stored, height: down * stored })
    .resize(width, height, { fit: "fill" })
    .extend({
      left,
      top,
      right: layout.width - left - width,
      bottom: layout.height - top - height,
      background: COLOURS.paper,
    })
    .removeAlpha()
    .toColourspace("srgb")
    .raw()
    .toBuffer();
}

function sceneryOf(board: Board, layout: Layout): Promise<Buffer> {
  const { terrain, background, light = "day" } = board;
  const { width, height } = layout;
  const scenery: Scenery = {
    layout,
    terrain,
    light,
    hasBackground: background !== undefined,
    showsStarts: Boolean(board.showsStarts),
  };
  return kept(sceneries, scenery, async () => {
    const picture = terrain && background && (await backgroundOf(background, terrain, layout));
    return flattened(width, height, drawScenery(scenery), picture);
  });
}

/** Fresh memory for each picture would take a tenth of its time. */
let spareMemory: Buffer | undefined;

async function draw(board: Board): Promise<Uint8Array> {
  const { default: sharp } = await import("sharp");
  sharp.cache(false);
  const layout = layoutOf(board);
  const { width } = layout;
  const key = drawKey(board, layout);
  const scenery = await sceneryOf(board, layout);
  const keyPixels = await kept(sceneries, [width, key], () => flattened(width, key.height, key.parts));
  const length = scenery.length + keyPixels.length;
  const memory = spareMemory && spareMemory.length >= length ? spareMemory : Buffer.allocUnsafe(length);
  spareMemory = undefined;
  const canvas = { pixels: memory.subarray(0, length), width };
  canvas.pixels.set(scenery);
  canvas.pixels.set(keyPixels, scenery.length);
  await paintIcons(canvas, layout, walkableIcons(board));
  await paintEffects(canvas, board, layout);
  await paintIcons(canvas, layout, tokenIcons(board, layout));
  const image = sharp(canvas.pixels, {
    raw: { width, height: layout.height + key.height, channels: CHANNELS },
  });
  const encoded = board.background
    ? image.jpeg({ quality: 80, chromaSubsampling: "4:4:4" })
    : image.png({ compressionLevel: 2 });
  return encoded.toBuffer().finally(() => (spareMemory = memory));
}

/** Over an imported picture it is a JPEG, since a PNG would be too large to upload in time. */
export function mapPicture(board: Board): Picture {
  return {
    name: board.background ? "map.jpg" : "map.png",
    alt: describeMap(board),
    draw: () => draw(board),
    sketch: () => sketchMap(board),
  };
}
