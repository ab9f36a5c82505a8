import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { afterAll, expect, test } from "vitest";
import { completeLine } from "../../src/terminal/completion.js";
import { prompt } from "../../src/terminal/input.js";
import { LocalTable } from "../../src/terminal/table.js";
import { programArguments } from "../support/program.js";
import { openTable } from "../support/table.js";

const folder = mkdtempSync(join(tmpdir(), "firefight-"));
afterAll(() => rmSync(folder, { recursive: true }));

function firefight(args, input = "") {
  const options = { input, cwd: folder, encoding: "utf8", env: { PATH: process.env.PATH } };
  return spawnSync(process.execPath, programArguments(args), options);
}

const answersOf = ({ stdout }) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("run answers each line, skips blanks and comments, goes on after a refusal and then exits 1", () => {
  const ran = firefight(["run", "--json"], "# a comment\r\n\r\n/shoot range:5000\r\n/roll 1d1+1");
  expect(answersOf(ran)).toMatchObject([
    { ok: false, private: true, error: expect.stringContaining("750"), files: [] },
    { ok: true, private: false, result: { number: 1, totals: [2] } },
  ]);
  expect(ran.status).toBe(1);
});

test("with a database, the seed, the numbers and the buttons survive a restart", () => {
  const run = (lines) => answersOf(firefight(["run", "--json", "--db", "kept.db"], lines));
  const [, first] = run("/gun rolemaster name:M4 capacity:9\n/shoot dice:attack=20");
  const [second] = run("press Again");
  expect(second.result).toMatchObject({ number: 2, left: 7 });
  expect(second.reply.embeds[0].footer.text).toContain(/seed \w+/.exec(first.reply.embeds[0].footer.text)[0]);
});

test("with no token, it says how to connect, plays a sample fight and then the lines piped in", () => {
  const ran = firefight([], "/roll 1d1+41\n");
  expect(ran.stdout).toMatch(
    /DISCORD_TOKEN.*Warehouse.*Round 1 · ana's turn.*The fight is over.*gm rolls 42.*#1/s,
  );
  expect(ran.stdout).not.toContain("Nothing was done");
  expect(ran.status).toBe(0);
});

test("a game's log is saved where it ends, and verifies", () => {
  writeFileSync(join(folder, "fight.txt"), "\uFEFF/burst\n/game end\n");
  expect(firefight(["run", "fight.txt"]).stdout).toContain("Saved firefight-game-1.json");
  expect(firefight(["verify", "firefight-game-1.json"]).status).toBe(0);
});

test.each([
  ["bot"],
  ["verify", "missing.json"],
  ["run", "missing.txt"],
  ["rnu"],
  ["end-games", "--db=missing.db"],
])("%s %s fails in one line", (...args) => {
  const ran = firefight(args);
  expect(ran.status).toBe(1);
  expect(ran.stderr.trim().split("\n")).toHaveLength(1);
});

test.each([
  ["/sh", ["/shoot "]],
  ["@ana /game st", ["/game start "]],
  ["/shoot range:m", ["medium"]],
  ["/shoot range:medium co", ["cover:"]],
  ["@ana ch", ["choose "]],
  ["@ana press ag", ["Again"]],
  ["choose th", ["Thug1"]],
  ["submit to:D5 ", ["by:"]],
  ["in l", ["local"]],
])("the prompt completes %s", async (typed, candidates) => {
  const { store } = await openTable();
  const controls = [{ label: "Again" }, { label: "Thug1 · 30 m", choice: "1" }];
  const load = async () => ({ controls, form: { fields: [{ name: "to" }, { name: "by" }] } });
  expect((await completeLine(new LocalTable(store, { load }), typed))[0]).toEqual(candidates);
});

test("Ctrl-C drops a half-typed line, and on an empty one leaves", async () => {
  const input = new PassThrough();
  const output = Object.assign(new PassThrough(), { isTTY: true });
  const played = [];
  const play = async (line) => {
    played.push(line);
    return { private: false, reply: { title: "Rolled", tone: "plain", sections: [] } };
  };
  const left = prompt({ play }, input, output);
  input.write("/shoot tar\x03/roll d6\r\x03");
  await left;
  expect(played).toEqual(["/roll d6"]);
  expect(String(output.read())).toMatch(/\n$/);
});

test("end-games gives the next roll a new seed", () => {
  const footer = () =>
    answersOf(firefight(["run", "--json", "--db", "restored.db"], "/roll d6"))[0].reply.embeds[0].footer.text;
  const before = footer();
  expect(firefight(["end-games", "--db", "restored.db"]).stdout).toContain("Ended 1 game");
  const after = footer();
  expect(after).toContain("#1");
  expect(after).not.toBe(before);
});
