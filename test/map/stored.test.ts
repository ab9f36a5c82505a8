import { expect, test } from "vitest";
import { terrainSchema, wallsOf } from "../../src/map/legend.js";
import { line, mapOf } from "./support.js";

const WALLS = [line(0.1 + 0.2, 1e-7, 2, 1 / 3), line(0, 0, 1, 1)];

test.each([[[]], [WALLS]])("thin walls are read back exactly, from a text or a list", (walls) => {
  const terrain = mapOf(".. ..", { walls });
  for (const stored of [terrain, { ...terrain, walls }]) {
    expect(wallsOf(terrainSchema.parse(JSON.parse(JSON.stringify(stored))))).toEqual(walls);
  }
});
