import { expect, vi } from "vitest";

// A game that a test starts gets a seed that follows from the test's name, so no test passes or fails by luck.
vi.mock("../../src/dice/seed.js", async (original) => {
  const real = await original();
  const taken = new Map();
  function newSeed() {
    const name = expect.getState().currentTestName ?? "";
    taken.set(name, (taken.get(name) ?? 0) + 1);
    return real.derive(name, String(taken.get(name)));
  }
  return { ...real, newSeed };
});
