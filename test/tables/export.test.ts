import { readFileSync } from "node:fs";
import fc from "fast-check";
import iconv from "iconv-lite";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { exportTable, importTable } from "../../src/tables/files/index.js";
import { makeTable } from "../../src/tables/table.js";
import { KINDS, refusalOf, tableOf } from "./support.js";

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

const textOf = (kind, table) => new TextDecoder().decode(exportTable(kind, table));
const criticalOf = (cell) =>
  makeTable({ kind: "critical", name: "shrapnel" }, ["A"], [{ from: 1, to: 100, cells: [cell] }]);

test.each(BUILT_IN.filter(([kind]) => kind !== "attack"))(
  "the built-in %s table %s is the same once saved in an older encoding",
  async (kind, name) => {
    const table = KINDS[kind].builtIn(name);
    const bytes = iconv.encode(textOf(KINDS[kind], table), "ascii");
    expect((await importTable(KINDS[kind], name, { name: "table.csv", bytes })).table).toEqual(table);
  },
);

test.each(["Arm: −10 to actions", "Takes 1d6−3"])(
  "%s is refused once its minus sign is lost",
  async (cell) => {
    const saved = iconv.encode(textOf(KINDS.critical, criticalOf(cell)), "windows-1252");
    expect(await refusalOf(saved, "critical")).toMatch(/^Row 2, column A: .* has lost its sign/);
  },
);

test.each(["1/2", "50%", "007", "May 5", "2 AM", "(5)", "1,000", "TRUE", "wahr"])(
  "%s is kept from becoming a number or a date",
  (cell) => {
    expect(textOf(KINDS.critical, criticalOf(cell))).toContain(`'${cell}`);
  },
);

test("any cell comes back as it was, and no part of it runs where only semicolons split", async () => {
  const cells = fc.array(fc.constantFrom(..."'\";,=+-@10/Ex"), { minLength: 1, maxLength: 7 });
  const property = fc.asyncProperty(cells, async (letters) => {
    const table = criticalOf(letters.join(""));
    expect(textOf(KINDS.critical, table)).not.toMatch(/;"*[=+\-@]/);
    await expectSafeRoundTrip(KINDS.critical, table);
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});

test("the example of each kind in the docs imports", async () => {
  const page = readFileSync(new URL("../../docs/tables.md", import.meta.url), "utf8");
  const examples = [...page.matchAll(/```(?:csv|markdown|json)\n(.*?)```/gs)].map(([, text]) => text);
  expect(examples).toHaveLength(3);
  for (const [index, kind] of Object.keys(KINDS).entries()) await tableOf(examples[index], kind);
});
