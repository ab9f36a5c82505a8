import { describe, expect, test } from "vitest";
import { blastPicture, chanceChart } from "../../src/pictures/index.js";

const ON_TARGET = { right: 0, long: 0, distance: 0 };
const OFF = { right: -3, long: 4, distance: 5 };

async function drawn(picture) {
  const png = Buffer.from(await picture.draw());
  expect(png.subarray(1, 4).toString()).toBe("PNG");
  expect(png.readUInt32BE(16)).toBe(800);
  return png;
}

describe("the map of a throw", () => {
  test("its alt text holds every fact", () => {
    const { alt } = blastPicture({ range: 30, radius: 1, landing: OFF, unit: "hex" });
    expect(alt).toContain("30 hexes from the thrower");
    expect(alt).toContain("4 hexes long and 3 hexes left");
    expect(alt).toContain("radius of 1 hex.");
  });

  test.each([
    ["on target", { range: 30, radius: 5, landing: ON_TARGET }],
    ["with no range", { radius: 5, landing: OFF }],
    ["with no radius", { range: 30, landing: OFF }],
    ["with nothing to scale", { range: 0, radius: 0, landing: ON_TARGET }],
    ["far off", { range: 1, radius: 1, landing: { right: 90_000, long: -5, distance: 90_000 } }],
  ])("is drawn %s", async (_, map) => {
    await drawn(blastPicture({ ...map, unit: "m" }));
  });
});

describe("the chart of chances", () => {
  const chart = (mode) => chanceChart({ ranges: ["short", "long"], lines: [{ mode, chances: [0.5, null] }] });

  test("its alt text holds the figures", () => {
    expect(chart("single").alt).toContain("short, long. single: 50%, none.");
  });

  test("letters are drawn with no system font", async () => {
    expect((await drawn(chart("single"))).equals(await drawn(chart("double")))).toBe(false);
  });

  test("a name that looks like markup stays text", async () => {
    await drawn(chart('</text><&"\u0000'));
  });

  test("an empty one is drawn", async () => {
    await drawn(chanceChart({ ranges: [], lines: [] }));
  });

  test("a crowded one keeps its alt text within Discord's limit", async () => {
    const ranges = Array.from({ length: 12 }, (_, index) => `${index + 1}00 yd`);
    const lines = Array.from({ length: 20 }, (_, mode) => ({
      mode: `${mode}`,
      chances: ranges.map(() => 1),
    }));
    const picture = chanceChart({ ranges, lines });
    expect(picture.alt).toHaveLength(1024);
    await drawn(picture);
  });
});
