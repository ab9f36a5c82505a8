import { hashOf, seededDice } from "../src/dice/seed.js";
import { itemAt, sum } from "../src/text/numbers.js";
import { grouped } from "../src/text/words.js";
import { chiSquare, pValue } from "./chi-square.js";

const ACTIONS = 100_000;
const DICE_AN_ACTION = 10;
const PAIRS = 100_000;
const PAIR_SIDES = 10;
/** Fair dice fall under this in one of the nine tests about once in a thousand runs. */
const SUSPECT = 0.0001;

// The default is fixed so that the figures in the docs can be had again. Any other text gives other dice.
const seed = hashOf(process.argv[2] ?? "fairness");

function tally(cells: number, draws: Iterable<number>): number[] {
  const counts = new Array<number>(cells).fill(0);
  for (const cell of draws) counts[cell] = itemAt(counts, cell) + 1;
  return counts;
}

function* spread(sides: number): Generator<number> {
  for (let number = 1; number <= ACTIONS; number += 1) {
    const dice = seededDice(seed, number);
    for (let die = 0; die < DICE_AN_ACTION; die += 1) yield dice(`d${sides}`, sides) - 1;
  }
}

function firstDie(from: string, number: number | string, purpose = "attack"): number {
  return seededDice(from, number)(purpose, PAIR_SIDES);
}

function successiveDice(number: number): [number, number] {
  const dice = seededDice(seed, number);
  return [dice("attack", PAIR_SIDES), dice("attack", PAIR_SIDES)];
}

/** Each gives its nth pair. No die is in two pairs of one test. */
const NEIGHBOURS: Record<string, (n: number) => [number, number]> = {
  "An action and the next": (n) => [firstDie(seed, 2 * n - 1), firstDie(seed, 2 * n)],
  "Two channels, same action": (n) => [firstDie(hashOf(`${seed}a`), n), firstDie(hashOf(`${seed}b`), n)],
  "Seeds that differ in the last digit": (n) => [firstDie(`${seed}${n}0`, 1), firstDie(`${seed}${n}1`, 1)],
  "Two purposes in an action": (n) => [firstDie(seed, n), firstDie(seed, n, "damage")],
  "A die and the next in its stream": successiveDice,
  "Actions 7 and H7 on one seed": (n) => [firstDie(seed, n), firstDie(seed, `H${n}`)],
};

function* pairs(pair: (n: number) => [number, number]): Generator<number> {
  for (let n = 1; n <= PAIRS; n += 1) {
    const [one, other] = pair(n);
    yield (one - 1) * PAIR_SIDES + other - 1;
  }
}

function report(name: string, counts: readonly number[], figure: string): void {
  const statistic = chiSquare(counts);
  const freedom = counts.length - 1;
  const chance = pValue(statistic, freedom);
  console.log(`| ${name} | ${figure} | ${statistic.toFixed(1)} | ${freedom} | ${chance.toFixed(2)} |`);
  if (chance < SUSPECT) process.exitCode = 1;
}

function heading(subject: string, figure: string): void {
  console.log(`\n| ${subject} | ${figure} | χ² | Degrees of freedom | p |\n| --- | --- | --- | --- | --- |`);
}

heading(`${grouped(ACTIONS * DICE_AN_ACTION)} dice`, "Rarest and commonest face");
for (const sides of [6, 20, 100]) {
  const counts = tally(sides, spread(sides));
  report(`d${sides}`, counts, `${grouped(Math.min(...counts))} to ${grouped(Math.max(...counts))}`);
}

heading(`${grouped(PAIRS)} pairs of d${PAIR_SIDES}`, "Same face");
for (const [name, pair] of Object.entries(NEIGHBOURS)) {
  const counts = tally(PAIR_SIDES ** 2, pairs(pair));
  const same = sum(counts.filter((_, cell) => cell % (PAIR_SIDES + 1) === 0));
  report(name, counts, `${((100 * same) / PAIRS).toFixed(2)}%`);
}
