import { centreOf, readSquare } from "../../src/map/grid.js";
import { packWalls } from "../../src/map/legend.js";
import { readTextMap } from "../../src/map/text-map.js";

/** A map whose rows are set apart by spaces. */
export const mapOf = (rows, { walls = [], ...more } = {}) => ({
  ...readTextMap(rows.replaceAll(" ", "\n")),
  walls: packWalls(walls),
  ...more,
});

export const at = (name) => centreOf(readSquare(name));

export const line = (x, y, toX, toY) => ({ from: { x, y }, to: { x: toX, y: toY } });
