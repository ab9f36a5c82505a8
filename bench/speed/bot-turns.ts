// What the bot's own actions cost: in forecasts, and in a fight of ten times the usual size.
import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { bundle } from "../../scripts/bundle.mjs";
import { sum } from "../../src/text/numbers.js";
import { newChannel } from "../../test/support/interactions.js";
import { startContender } from "./contender.js";
import { managersOf } from "./fights.js";
import { inFolder, type Row } from "./figures.js";
import type { ForecastTiming, Timing } from "./in-memory.js";
import { besideBareBot } from "./yardstick.js";

/** It is bundled as the program is, since tsx slows every closure down to name it. */
async function inMemory<T extends Timing>(work: string, profile: string[]): Promise<T[]> {
  const outfile = fileURLToPath(new URL("../../node_modules/.cache/in-memory.mjs", import.meta.url));
  const entryPoints = [fileURLToPath(new URL("in-memory.ts", import.meta.url))];
  await bundle({ entryPoints, outfile, packages: "external" });
  const flags = ["--expose-gc", ...profile];
  const { stdout } = await promisify(execFile)(process.execPath, [...flags, outfile, work]);
  return JSON.parse(stdout);
}

function timeOfAction(timings: readonly Timing[]): number {
  return sum(timings.map(({ time }) => time)) / sum(timings.map(({ actions }) => actions));
}

/** By the clock, as a GM meets it: the first forecast of a bot that has just started. */
function firstForecast(encounter: string, rules: string): Promise<Row> {
  return inFolder(async (folder) => {
    const firefight = await startContender("firefight", folder);
    const play = managersOf(firefight, newChannel());
    await play("game start", { rules });
    await play("fight start", { encounter });
    const start = performance.now();
    const { text } = await play("fight odds");
    const seconds = (performance.now() - start) / 1000;
    await firefight.stop();
    return {
      work: `The slowest stock forecast, ${encounter} in ${rules}`,
      unit: "runs in ten seconds",
      ours: (10 * Number(/from (\d+) fights/.exec(text)?.[1])) / Math.max(10, seconds),
      bound: "at least",
      target: 100,
    };
  });
}

export async function measureForecast(profile: string[]): Promise<Row[]> {
  const { results, beside } = await besideBareBot([() => inMemory<ForecastTiming>("forecasts", profile)]);
  const slowest = results.reduce((most, one) => (one.time > most.time ? one : most));
  const work = "One action in a forecast, its choice included";
  return [
    { work, unit: "ms", ours: timeOfAction(results), beside, bound: "at most", target: 3 },
    await firstForecast(slowest.encounter, slowest.rules),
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
