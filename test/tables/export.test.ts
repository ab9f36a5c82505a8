import { readFileSync } from "node:fs";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { exportTable, importTable } from "../../src/tables/files/index.js";
import { makeTable } from "../../src/tables/table.js";
import { KINDS, tableOf } from "./support.js";

async function expectSafeRoundTrip(kind, table) {
  const bytes = exportTable(kind, table);
  const { data } = Papa.parse(new TextDecoder().decode(bytes), { delimiter: "," });
  expect(data.flat().filter((cell) => /^[=+\-@]|^\d+[-/]\d+$/.test(cell))).toEqual([]);
  expect((await importTable(kind, table.name, { name: "table.csv", bytes })).table).toEqual(table);
}

const BUILT_IN = Object.values(KINDS).flatMap((kind) => kind.builtInNames.map((name) => [kind.kind, name]));

test.each(BUILT_IN)("the built-in %s table %s imports again unchanged", async (kind, name) => {
  await expectSafeRoundTrip(KINDS[kind], KINDS[kind].builtIn(name));
});

test("text that would run as a formula is guarded, and comes back as it was", async () => {
  const rows = [
    { from: -5, to: 0, cells: ["=1+1", "+5 hits", "-10", "@home", "'=2"] },
    { from: 1, to: 100, cells: ["'tis", 'a, "b", c', "x;=1", "a | b", "Hôpital"] },
  ];
  const table = makeTable({ kind: "critical", name: "impact" }, KINDS.critical.columns, rows);
  await expectSafeRoundTrip(KINDS.critical, table);
});

test("the example of each kind in the docs imports", async () => {
  const page = readFileSync(new URL("../../docs/tables.md", import.meta.url), "utf8");
  const examples = [...page.matchAll(/```(?:csv|markdown|json)\n(.*?)```/gs)].map(([, text]) => text);
  expect(examples).toHaveLength(3);
  for (const [index, kind] of Object.keys(KINDS).entries()) await tableOf(examples[index], kind);
});
