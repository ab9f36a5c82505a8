import { Refusal } from "../../text/refusal.js";
import { grouped } from "../../text/words.js";
import type { Grid } from "./grid.js";
import { columnNumber, type Parts } from "./unpack.js";

const MOST_MERGES = 5000;
const MERGE = /<(?:\w+:)?mergeCell ref="([A-Z]{1,3})(\d+):([A-Z]{1,3})(\d+)"/g;
const SHEET_TAG = /<(?:\w+:)?sheet\s[^<]*/g;

/** The XML of the sheet at a position in the workbook. */
function sheetXml(parts: Parts, position: number): string {
  const tag = parts.get("xl/workbook.xml")?.match(SHEET_TAG)?.[position] ?? "";
  const [, id] = /:id="([^"]*)"/.exec(tag) ?? [];
  const links = parts.get("xl/_rels/workbook.xml.rels")?.split("<") ?? [];
  const link = links.find((one) => one.includes(`Id="${id}"`)) ?? "";
  const [, path] = /Target="(?:\/xl\/)?([^"]*)"/.exec(link) ?? [];
  return parts.get(`xl/${path}`) ?? "";
}

/** The reader gives a merged cell's text in its first position only, and the rest would pass for misses. */
export function withMerges(grid: Grid, parts: Parts, position: number): Grid {
  const found = [...sheetXml(parts, position).matchAll(MERGE)];
  if (found.length > MOST_MERGES) {
    throw new Refusal(`That sheet has over ${grouped(MOST_MERGES)} merged cells. Keep only the table in it.`);
  }
  const rows = new Map(grid.map(({ number, cells }) => [number, cells]));
  const merges = found.map(([, left = "", top, right = "", bottom]) => ({
    top: Number(top),
    bottom: Number(bottom),
    left: columnNumber(left) - 1,
    right: columnNumber(right) - 1,
  }));
  return grid.map((row) => {
    const across = merges.filter(({ top, bottom }) => row.number >= top && row.number <= bottom);
    const merged = (column: number): string | undefined => {
      const merge = across.find(({ left, right }) => column >= left && column <= right);
      return merge && rows.get(merge.top)?.[merge.left];
    };
    return { ...row, merged };
  });
}
