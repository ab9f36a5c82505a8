// How tests start the built program.
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { expect } from "vitest";

const PROGRAM = fileURLToPath(new URL("../../dist/src/main.js", import.meta.url));
const LOCAL_FILES = new URL("local-files.mjs", import.meta.url).href;
const FIXED_SEEDS = new URL("fixed-seeds.mjs", import.meta.url).href;

const starts = new Map();

/** Node's arguments for one start. Its games' seeds follow from the test's name, and differ at each start. */
export function programArguments(args) {
  const { testPath, currentTestName = "" } = expect.getState();
  const test = `${basename(testPath)} ${currentTestName}`;
  starts.set(test, (starts.get(test) ?? 0) + 1);
  const query = new URLSearchParams({ from: `${test} ${starts.get(test)}` });
  return ["--import", LOCAL_FILES, "--import", `${FIXED_SEEDS}?${query}`, PROGRAM, ...args];
}
