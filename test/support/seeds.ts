import { expect, vi } from "vitest";

// A game that a test starts gets a seed that follows from the test's name, so no test passes or fails by luck.
vi.mock("../../src/dice/seed.js", async (original) => {
  const real = await original();
  const taken = new Map();
  function newSeed() {
    const { testPath, currentTestName: name = "" } = expect.getState();
    const key = `${testPath} ${name}`;
    taken.set(key, (taken.get(key) ?? 0) + 1);
    return real.derive(name, String(taken.get(key)));
  }
  return { ...real, newSeed };
});

// Until its first test starts, a file would see the last name of whichever file ran before it.
expect.setState({ currentTestName: undefined });
