// Puts drawings together as pixels, so that each has to be drawn only once.
import type { Box, Point } from "../../map/geometry.js";
import { render } from "../picture.js";
import { svgOf } from "../svg.js";

/** Red, green and blue. */
export const CHANNELS = 3;

/** Pixels row by row, `width` to a row. */
export interface Canvas {
  pixels: Buffer;
  width: number;
}

/**
 * The pixels of a drawing that aren't clear, since most are. Each takes two numbers: x and y in 16 bits each, and then
 * red, green, blue and opacity in 8 bits each. The colours are already multiplied by the opacity.
 */
export type Layer = Uint32Array;

export async function layerOf(width: number, height: number, parts: readonly string[]): Promise<Layer> {
  const { pixels } = await render(svgOf(width, height, parts), "DejaVuSans-Bold");
  return visiblePixels(new DataView(pixels.buffer, pixels.byteOffset, pixels.length), width);
}

function visiblePixels(pixels: DataView, width: number): Layer {
  const length = pixels.byteLength / 4;
  let visible = 0;
  for (let index = 0; index < length; index++) if (pixels.getUint32(4 * index) !== 0) visible++;
  const layer = new Uint32Array(2 * visible);
  for (let index = 0, next = 0; next < layer.length; index++) {
    const colour = pixels.getUint32(4 * index);
    if (colour === 0) continue;
    layer[next++] = ((index % width) << 16) | (index / width);
    layer[next++] = colour;
  }
  return layer;
}

/** Paints what falls `within` the box. It is several times as quick as sharp's `composite`. */
export function paint({ pixels, width }: Canvas, layer: Layer, corner: Point, within: Box): void {
  const { left, top, right, bottom } = within;
  for (let index = 0; index < layer.length; index += 2) {
    const place = layer[index] ?? 0;
    const x = corner.x + (place >>> 16);
    const y = corner.y + (place & 0xffff);
    if (x < left || x >= right || y < top || y >= bottom) continue;
    const colour = layer[index + 1] ?? 0;
    const showing = 1 - (colour & 0xff) / 255;
    const at = (y * width + x) * CHANNELS;
    pixels[at] = (colour >>> 24) + (pixels[at] ?? 0) * showing;
    pixels[at + 1] = ((colour >>> 16) & 0xff) + (pixels[at + 1] ?? 0) * showing;
    pixels[at + 2] = ((colour >>> 8) & 0xff) + (pixels[at + 2] ?? 0) * showing;
  }
}

/** The pixels of a drawing, over those of `background` or else over black. */
export async function flattened(
  width: number,
  height: number,
  parts: readonly string[],
  background: Buffer = Buffer.alloc(width * height * CHANNELS),
): Promise<Buffer> {
  const whole = { left: 0, top: 0, right: width, bottom: height };
  paint({ pixels: background, width }, await layerOf(width, height, parts), { x: 0, y: 0 }, whole);
  return background;
}
