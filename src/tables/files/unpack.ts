import { strToU8, Unzip, UnzipInflate, zipSync } from "fflate";
import { Refusal } from "../../text/refusal.js";
import { grouped } from "../../text/words.js";
import { UNWORKED } from "./formulas.js";

const MOST_MEGABYTES = 10;
const MOST_CELLS = 500_000;
/** Deflate expands about a thousandfold at most, so no step unpacks much over a megabyte. */
const STEP_BYTES = 1024;

const CURE = "Copy the table to a new workbook, or save it as CSV.";

const EMPTY_CELL = /<c\s[^<>]*\/>/g;
const EMPTY_ROW = /<row\s[^<>]*(?:\/>|><\/row>)/g;
/** Programs that only write workbooks leave their formulas for a spreadsheet to work out. */
const NO_RESULT = /<c (r="\w+")(?![^<>]* t="str")[^<>]*><f\b[^<>]*>[^<>]*<\/f>(?:<v ?\/>|<v><\/v>)?<\/c>/g;
const ROW_TAG = /<(?:[^\s<>:]*:)?row\b/g;
const ADDRESS = /(?<!xmlns:)\br\s*=\s*["']([^"']*)/g;

export type Parts = ReadonlyMap<string, string>;

/** Counts the bytes that really come out, since the sizes that an archive declares may be false. */
function unpack(bytes: Uint8Array): Map<string, Uint8Array[]> {
  const parts = new Map<string, Uint8Array[]>();
  let size = 0;
  const archive = new Unzip((file) => {
    if (!/\.(xml|rels)$/.test(file.name)) return;
    const chunks: Uint8Array[] = [];
    parts.set(file.name, chunks);
    file.ondata = (error, chunk) => {
      if (error) throw error;
      size += chunk.length;
      if (size > MOST_MEGABYTES * 2 ** 20) {
        throw new Refusal(`That workbook unpacks to over ${MOST_MEGABYTES} MB. ${CURE}`);
      }
      chunks.push(chunk);
    };
    file.start();
  });
  archive.register(UnzipInflate);
  for (let start = 0; start < bytes.length; start += STEP_BYTES) {
    archive.push(bytes.subarray(start, start + STEP_BYTES), start + STEP_BYTES >= bytes.length);
  }
  return parts;
}

/** Formatting alone may reach a sheet's last row. An error such as #REF! must not pass for a blank. */
function cleanSheet(xml: string): string {
  const filled = xml.replace(EMPTY_CELL, "").replace(EMPTY_ROW, "");
  return filled.replace(NO_RESULT, `<c $1 t="str"><v>${UNWORKED}</v></c>`).replaceAll(' t="e"', ' t="str"');
}

export function columnNumber(letters: string): number {
  return [...letters].reduce((number, letter) => number * 26 + Number.parseInt(letter, 36) - 9, 0);
}

/** The reader fills in every cell up to the farthest, so one stray cell in a tiny file could take gigabytes. */
function areaOf(xml: string): number {
  let rows = xml.match(ROW_TAG)?.length ?? 0;
  let columns = 1;
  for (const [, address = ""] of xml.matchAll(ADDRESS)) {
    const [, letters = "", digits] = /^([A-Z]{0,3})(\d{1,7})$/.exec(address) ?? [];
    if (digits === undefined) throw new RangeError("A cell has no valid address");
    rows = Math.max(rows, Number(digits));
    columns = Math.max(columns, columnNumber(letters));
  }
  return rows * columns;
}

/** A workbook's XML by path, within the limits. */
export function checkedParts(bytes: Uint8Array): Parts {
  const checked = new Map<string, string>();
  let area = 0;
  for (const [name, chunks] of unpack(bytes)) {
    const xml = Buffer.concat(chunks).toString();
    const isSheet = xml.includes("sheetData");
    const part = isSheet ? cleanSheet(xml) : xml;
    if (isSheet) area += areaOf(part);
    if (area > MOST_CELLS) {
      throw new Refusal(`That workbook's sheets span over ${grouped(MOST_CELLS)} cells. ${CURE}`);
    }
    checked.set(name, part);
  }
  return checked;
}

/** The workbook packed afresh from its checked parts, so that its reader meets nothing unchecked. */
export function repack(parts: Parts): Uint8Array {
  return zipSync(Object.fromEntries([...parts].map(([name, xml]) => [name, strToU8(xml)])), { level: 0 });
}
