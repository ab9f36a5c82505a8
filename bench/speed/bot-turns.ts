// What the bot's own actions cost: in forecasts, and in a fight of ten times the usual size.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { bundle } from "../../scripts/bundle.mjs";
import { sum } from "../../src/text/numbers.js";
import type { Row } from "./figures.js";
import type { Timing } from "./in-memory.js";
import { timeOfBareReply } from "./taps.js";

/** It is bundled as the program is, since tsx slows every closure down to name it. */
async function inMemory(work: string, profile: string[]): Promise<Timing[]> {
  const outfile = fileURLToPath(new URL("../../node_modules/.cache/in-memory.mjs", import.meta.url));
  const entryPoints = [fileURLToPath(new URL("in-memory.ts", import.meta.url))];
  await bundle({ entryPoints, outfile, packages: "external" });
  const flags = ["--expose-gc", ...profile];
  return JSON.parse(execFileSync(process.execPath, [...flags, outfile, work], { encoding: "utf8" }));
}

function timeOfAction(timings: readonly Timing[]): number {
  return sum(timings.map(({ time }) => time)) / sum(timings.map(({ actions }) => actions));
}

export async function measureForecast(profile: string[]): Promise<Row[]> {
  const timings = await inMemory("forecasts", profile);
  const slowest = timings.reduce((most, one) => (one.time > most.time ? one : most));
  return [
    {
      work: "One action in a forecast, its choice included",
      unit: "ms",
      ours: timeOfAction(timings),
      beside: await timeOfBareReply(),
      bound: "at most",
      target: 3,
    },
    {
      work: `The slowest stock forecast, ${slowest.name}`,
      unit: "runs in ten seconds",
      ours: (10_000 * slowest.runs) / slowest.time,
      bound: "at least",
      target: 100,
    },
  ];
}

export async function measureCrowd(profile: string[]): Promise<Row[]> {
  const [usual, large] = [await inMemory("1", []), await inMemory("10", profile)];
  const held = (timings: readonly Timing[]): number => sum(timings.map(({ bytes }) => bytes)) / 2 ** 20;
  const tenTimes = { bound: "at most", target: 10 } as const;
  const work = "An action of the bot among ten times the fighters and walls";
  return [
    { work, unit: "ms", ours: timeOfAction(large), beside: timeOfAction(usual), ...tenTimes },
    {
      work: "The heap that such fights leave in use",
      unit: "MiB",
      ours: held(large),
      beside: held(usual),
      ...tenTimes,
    },
  ];
}
