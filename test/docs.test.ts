import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { openTable } from "./support/table.js";

test.each(["playing", "running", "terminal"])(
  "the lines that docs/%s.md shows can be played in order",
  async (page) => {
    const lines = readFileSync(`docs/${page}.md`, "utf8").match(/^(\/|@\w+ ).*/gm);
    expect(lines.length).toBeGreaterThan(3);
    // The seed is fixed, since a chance fumble would jam the gun for the lines after it.
    const table = await openTable("/game start seed:guide");
    await table.ok(...lines.map((line) => (line.startsWith("/game start") ? `${line} seed:guide` : line)));
  },
);

test("every link between the pages leads to a file", () => {
  const pages = ["README.md", ...readdirSync("docs", { recursive: true }).map((name) => join("docs", name))];
  const links = pages
    .filter((page) => page.endsWith(".md"))
    .flatMap((page) =>
      [...readFileSync(page, "utf8").matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, to]) =>
        join(dirname(page), to),
      ),
    );
  expect(links.length).toBeGreaterThan(20);
  expect(links.filter((path) => !existsSync(path))).toEqual([]);
});

test("the README's reply is a real one", async () => {
  const table = await openTable(
    "/game start seed:readme4",
    "@Ana /gun rolemaster name:M4 skill:85 capacity:30 sight:4",
  );
  const [, line, shown] = /```\n> (.*)\n([^`]*)│ \[Again\]/.exec(readFileSync("README.md", "utf8"));
  const words = (text) => text.replaceAll("│", "").split(/\s+/).join(" ").trim();
  expect(words((await table.ok(line)).text)).toBe(words(shown));
});
