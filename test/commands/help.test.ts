import { expect, test } from "vitest";
import { topicsOf } from "../../src/help/topics.js";
import { RULE_SETS } from "../../src/rules/index.js";
import { openTable } from "../support/table.js";

test.each(RULE_SETS)("every topic of $name answers in private, whole", async (rules) => {
  const table = await openTable(`/game start rules:${rules.name}`);
  for (const name of new Set(topicsOf(rules).map((topic) => topic.name))) {
    expect(await table.ok(`/help topic:${name}`), name).toMatchObject({ private: true, files: [] });
  }
});

test("it explains commands, traits and tables, and searches for anything else", async () => {
  const table = await openTable();
  expect((await table.ok("/help /adjust")).text).toContain("loaded:");
  expect((await table.ok("/help compensator")).text).toContain("(gun)");
  expect((await table.ok("/help firearm")).text).toMatch(/^18 /m);
  expect((await table.ok("/help gunsmith")).text).toMatch(/gunsmithing/i);
});
