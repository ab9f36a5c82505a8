import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { joined, jsonObjects, KINDS, load, markdown, tableOf, workbook } from "./support.js";

const ROWS = [
  ["Total", "AT 1", "II"],
  ["1-70", "-", "-"],
  ["71-100", "4", "-"],
  ["101-150", "17C", "7"],
];
const CSV = joined(ROWS);
const DASHED = CSV.replaceAll("-", "–");
const TABLE = {
  kind: "attack",
  name: "ME 8",
  from: 1,
  to: 150,
  columns: ["AT 1", "II"],
  rows: [
    { from: 1, to: 70, cells: ["0", "0"] },
    { from: 71, to: 100, cells: ["4", "0"] },
    { from: 101, to: 150, cells: ["17C", "7"] },
  ],
};

test.each([
  ["nothing untidy", CSV],
  ["a byte-order mark", `\uFEFF${DASHED}`],
  ["UTF-16", iconv.encode(DASHED, "utf-16le", { addBOM: true })],
  ["big-endian UTF-16", iconv.encode(DASHED, "utf-16be", { addBOM: true })],
  ["UTF-16 and no mark", iconv.encode(DASHED, "utf-16le")],
  ["Windows-1252", iconv.encode(DASHED, "windows-1252")],
  ["mixed line ends", CSV.replace("\n", "\r").replace("\n", "\r\n")],
  ["semicolons", `sep=;\n${joined(ROWS, ";")}`],
  ["tabs", joined(ROWS, "\t")],
  ["bars", joined(ROWS, "|")],
  ["a title", `Rifles, carbines, and so on\nME;8\n${joined(ROWS, ";")}`],
  ["empty rows", joined(ROWS, ",", "\n,,\n\n")],
  ["empty columns", joined(ROWS.map((row) => ["", ...row, ""]))],
  ["an empty corner", CSV.replace("Total,AT 1", ",1")],
  ["lower case", CSV.toLowerCase()],
  ["stray spaces", joined(ROWS, "\u00A0 , ").replace("17C", '"17 C"').replace("1-70", "1 - 70")],
  ["its columns reversed", joined(ROWS.map((row) => row.toReversed()))],
  ["its rows reversed", joined([ROWS[0], ...ROWS.slice(1).toReversed()])],
  ["a range reversed", CSV.replace("101-150", "150-101")],
  ["01 and 00", CSV.replace("1-70", "01-70").replace("71-100", "71-00")],
  ["an open range", CSV.replace("101-150", "101+")],
  ["blank misses and type letters", CSV.replaceAll(",-", ",").replace("17C", "17CP")],
  ["a code fence around it", `\`\`\`csv\n${CSV}\n\`\`\``],
  ["its header repeated", joined([...ROWS.slice(0, 2), ROWS[0], ...ROWS.slice(2)])],
  ["Markdown markup and prose", `# Rifle\n\n${markdown(ROWS).replace("17C", "**17C**")}\n\nPage 12`],
  ["an empty line in Markdown", markdown(ROWS).replace("| 101", "\n| 101")],
  ["JSON keys that are numbers", jsonObjects([["Score", "1", "II"], ...ROWS.slice(1)])],
  ["JSON numbers and nulls", JSON.stringify({ rows: ROWS.with(2, ["71-100", 4, null]) })],
])("a file with %s gives the same table", async (_, content) => {
  expect(await tableOf(content)).toEqual(TABLE);
});

const FULL_SIZE = [
  ["Total", ...KINDS.attack.columns],
  ...Array.from({ length: 150 }, (_, row) => [
    row + 1,
    ...KINDS.attack.columns.map((_, column) => `${row + column}${"ABCDE"[column % 5]}`),
  ]),
];

test.each([
  ["CSV", joined],
  ["TSV", (rows) => joined(rows, "\t")],
  ["Markdown", markdown],
  ["JSON lists", JSON.stringify],
  ["JSON objects", jsonObjects],
  [".xlsx", workbook],
])("150 rows of 30 columns import from %s", async (_, write) => {
  const { columns, rows } = await tableOf(await write(FULL_SIZE));
  expect([["Total", ...columns], ...rows.map((row) => [row.from, ...row.cells])]).toEqual(FULL_SIZE);
});

test("commas in a critical's text don't hide a file's semicolons", async () => {
  const { rows } = await tableOf("Roll;A\n1-50;Ow, ow, ow\n51-00;Down, out, cold", "critical");
  expect(rows.map((row) => row.cells)).toEqual([["Ow, ow, ow"], ["Down, out, cold"]]);
});

test("a Markdown cell keeps its words and loses its markup", async () => {
  const file = "Roll | A\n:-- | --\n1-100 | *Arm* &amp; hand \\| +3 hits<br>down";
  expect((await tableOf(file, "critical")).rows[0].cells).toEqual(["Arm & hand | +3 hits down"]);
});

test("a good import says what was understood", async () => {
  expect((await load(`My rifle\n${CSV}`)).understood).toEqual([
    "Read 3 rows from “table”, covering 1–150.",
    "Passed over 1 row above the header.",
    "Columns: AT 1 and II.",
    expect.stringContaining("Any other armour uses the house table"),
  ]);
});

test("an import points out a column that was left blank", async () => {
  const { understood } = await load("Total,1,II\n1-150,4,");
  expect(understood).toContainEqual(expect.stringContaining("Every total misses against II"));
});
