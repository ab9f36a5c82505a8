import { spawn } from "node:child_process";
import { once } from "node:events";
import { describe, expect, onTestFinished, test } from "vitest";
import { DATABASES, open } from "./support/databases.js";
import { act, loggedNumbers } from "./support/samples.js";

function upTo(last) {
  return Array.from({ length: last }, (_, index) => index + 1);
}

function startActor(url, count) {
  const script = ["--import", "tsx", "test/store/support/actor.ts", url, String(count)];
  const child = spawn(process.execPath, script, { stdio: ["ignore", "pipe", "inherit"] });
  onTestFinished(() => void child.kill("SIGKILL"));
  let output = "";
  child.stdout.on("data", (text) => {
    output += text;
  });
  return { child, closed: once(child, "close"), numbers: () => output.split("\n").slice(0, -1).map(Number) };
}

describe.each(DATABASES)("changes in $name", (database) => {
  test("a change that throws is undone, and those beside it stand", async () => {
    const store = await open(await database.create());
    const fault = new Error("refused");
    const failing = async (records) => {
      await act(records);
      throw fault;
    };
    const results = await Promise.allSettled([act, failing, act].map((work) => store.change(work)));
    expect(results.map(({ status }) => status)).toEqual(["fulfilled", "rejected", "fulfilled"]);
    expect(results[1].reason).toBe(fault);
    expect(await loggedNumbers(store)).toEqual([1, 2]);
  });

  test("a reader never sees a change that is later undone", async () => {
    const store = await open(await database.create());
    let seen = null;
    const change = store.change(async (records) => {
      await act(records);
      seen = loggedNumbers(store);
      await new Promise((resolve) => setTimeout(resolve, 50));
      throw new Error("refused");
    });
    await expect(change).rejects.toThrow("refused");
    expect(await seen).toEqual([]);
  });

  test("records can't be used once their change is over", async () => {
    const store = await open(await database.create());
    const kept = await store.change(async (records) => records);
    await expect(act(kept)).rejects.toThrow();
    expect(await loggedNumbers(store)).toEqual([]);
  });

  test("closing waits for the changes under way", async () => {
    const url = await database.create();
    const store = await open(url);
    const changes = upTo(15).map(() => store.change(act));
    await store.close();
    await Promise.all(changes);
    expect(await loggedNumbers(await open(url))).toEqual(upTo(15));
  });

  test("processes that start together on a new database and one channel never share a number", async () => {
    const url = await database.create();
    const actors = [startActor(url, 150), startActor(url, 150)];
    for (const actor of actors) expect((await actor.closed)[0]).toBe(0);
    expect(actors.flatMap((actor) => actor.numbers()).sort((a, b) => a - b)).toEqual(upTo(300));
    expect(await loggedNumbers(await open(url))).toEqual(upTo(300));
  });

  test("a process killed under load loses nothing that it had answered", async () => {
    const url = await database.create();
    const actor = startActor(url, Infinity);
    await expect.poll(() => actor.numbers().length, { timeout: 60_000 }).toBeGreaterThan(50);
    actor.child.kill("SIGKILL");
    await actor.closed;
    const store = await open(url);
    const next = await store.change(act);
    expect(next).toBeGreaterThan(Math.max(...actor.numbers()));
    expect(await loggedNumbers(store)).toEqual(upTo(next));
  });
});
