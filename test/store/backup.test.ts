import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { backUp } from "../../src/store/index.js";
import { open, sqlite } from "./support/databases.js";
import { act, loggedNumbers } from "./support/samples.js";

test("a backup taken in mid-change holds all that was committed, and no more", async () => {
  const [path, file] = [await sqlite.create(), await sqlite.create()];
  const store = await open(path);
  await store.change(act);
  await store.change(async (records) => {
    await act(records);
    await backUp(path, file);
  });
  expect(await loggedNumbers(store)).toEqual([1, 2]);
  expect(await loggedNumbers(await open(file))).toEqual([1]);
});

test("a backup never overwrites a file", async () => {
  const [path, file] = [await sqlite.create(), await sqlite.create()];
  await open(path);
  writeFileSync(file, "yesterday's");
  await expect(backUp(path, file)).rejects.toThrow("already exists");
  await expect(backUp(path, path)).rejects.toThrow("already exists");
  expect(readFileSync(file, "utf8")).toBe("yesterday's");
});

test("what can't be copied is refused, and leaves no file", async () => {
  const [path, file] = [await sqlite.create(), await sqlite.create()];
  await expect(backUp(path, file)).rejects.toThrow("no such file");
  expect(existsSync(path)).toBe(false);
  writeFileSync(path, "Shopping list\n".repeat(100));
  await expect(backUp(path, file)).rejects.toThrow("damaged");
  await expect(backUp(":memory:", file)).rejects.toThrow("Only a SQLite file");
  await expect(backUp("postgres://127.0.0.1/games", file)).rejects.toThrow("pg_dump");
  expect(existsSync(file)).toBe(false);
});
