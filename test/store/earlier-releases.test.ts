import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { verifyLog } from "../../src/log/verify.js";
import { LocalTable } from "../../src/terminal/table.js";
import { open, sqlite } from "./support/databases.js";

const RELEASES = readdirSync("test/fixtures").filter((name) => /^\d+\.\d+\.\d+$/.test(name));

describe.each(RELEASES)("what release %s stored", (release) => {
  const folder = `test/fixtures/${release}`;

  async function openCopy() {
    const path = await sqlite.create();
    copyFileSync(`${folder}/games.sqlite`, path);
    return new LocalTable(await open(path));
  }

  test("its game in play goes on, with the next number and the rounds that were left", async () => {
    const table = await openCopy();
    const { result } = await table.play("@ana /shoot dice:attack=30");
    expect(result).toMatchObject({ number: 2, left: 26, attacks: [{ shooter: "Ana", target: "G1" }] });
  });

  test("its ended game can be exported and verified", async () => {
    const table = await openCopy();
    const { reply } = await table.play("/log export game:1");
    const log = reply.files.find(({ name }) => name.endsWith(".json"));
    expect(verifyLog(log.bytes)).toMatchObject({ ok: true });
  });

  test("the log that it exported still verifies", () => {
    expect(verifyLog(readFileSync(`${folder}/firefight-game-1.json`))).toMatchObject({ ok: true });
  });
});
