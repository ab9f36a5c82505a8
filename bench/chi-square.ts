import { sum } from "../src/text/numbers.js";

/** The logarithm of Γ(value + 1), for a whole or half number. */
function logFactorial(value: number): number {
  if (value === 0) return 0;
  if (value === -0.5) return Math.log(Math.PI) / 2;
  return Math.log(value) + logFactorial(value - 1);
}

/** How often fair dice would stray at least this far, by the series for the incomplete gamma function. */
export function pValue(statistic: number, freedom: number): number {
  const shape = freedom / 2;
  const half = statistic / 2;
  let logTerm = shape * Math.log(half) - half - logFactorial(shape);
  let below = 0;
  for (let step = 1; step < half || logTerm > -40; step += 1) {
    below += Math.exp(logTerm);
    logTerm += Math.log(half / (shape + step));
  }
  return Math.max(0, 1 - below);
}

/** Pearson's statistic, for cells that should all be equally likely. */
export function chiSquare(counts: readonly number[]): number {
  const expected = sum(counts) / counts.length;
  return sum(counts.map((count) => (count - expected) ** 2 / expected));
}
