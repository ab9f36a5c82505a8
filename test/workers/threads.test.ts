import { expect, onTestFinished, test } from "vitest";
import { StoreUnavailable } from "../../src/game/store.js";
import { lendLog, logFrom } from "../../src/workers/log-port.js";
import { Threads } from "../../src/workers/threads.js";

function openThreads(terms = {}) {
  const entry = new URL("unruly.mjs", import.meta.url);
  const times = { timeLimit: 60_000, idleTime: 60_000 };
  const threads = new Threads({
    entry,
    perThread: 1,
    each: 3,
    all: 3,
    nice: 0,
    youngHeap: 6,
    ...times,
    ...terms,
  });
  onTestFinished(() => threads.close());
  return threads;
}

test.each([
  ["exit", {}, /exited/],
  ["hoard", {}, /memory/],
  ["spin", { timeLimit: 2000 }, /Terminating/],
])("a job that will %s fails, and the next gets a new thread", async (task, terms, fault) => {
  const threads = openThreads(terms);
  const [unruly, next] = [threads.run("a", task), threads.run("a", "answer")];
  await expect(unruly).rejects.toThrow(fault);
  expect(await next).toBe("answered");
});

test("an export fails with the database's own fault", async () => {
  const fault = new StoreUnavailable("locked");
  const exported = lendLog(
    () => Promise.reject(fault),
    (port) => logFrom(port).lines({ order: "oldest", limit: 1 }),
  );
  await expect(exported).rejects.toBe(fault);
});
