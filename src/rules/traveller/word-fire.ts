import { sum } from "../../text/numbers.js";
import { capital, count, present } from "../../text/words.js";
import type { Report } from "../outcome.js";
import type { Person } from "../scene.js";
import { headlineOf, toneOf } from "../shared/attacks.js";
import { wordRange } from "../shared/range.js";
import type { Aim } from "./aim.js";
import { type Injury, type Shot, wordInjury, wordLocationDice } from "./damage.js";
import { PARTS } from "./tables.js";
import { wordNeeded, wordShift, wordTask, wordTaskDice, wordTaskRoll } from "./task.js";
import { UNIT } from "./traits.js";

/** Past this many hits, the outcome sums them up and each one's damage dice join the arithmetic. */
const MOST_ITEMISED = 5;

function injuriesOf(shots: readonly Shot[]): Injury[] {
  return shots.flatMap((shot) => shot.injury ?? []);
}

function targetsOf(shots: readonly Shot[]): Person[] {
  return [...new Set(shots.map((shot) => shot.target))];
}

function wordMode({ order, pulls }: Aim): string {
  if (order.mode === "single") return pulls === 1 ? "Single shot" : `${pulls} single shots`;
  return pulls === 1 ? `${order.mode}-round burst` : `${pulls} bursts of ${order.mode} rounds`;
}

/** `torso 21, head 9` */
function wordParts(injuries: readonly Injury[]): string {
  const parts = PARTS.flatMap((part) => {
    const damage = injuries.filter((injury) => injury.part === part).map((injury) => injury.damage);
    return damage.length === 0 ? [] : [`${part} ${sum(damage)}`];
  });
  return parts.join(", ");
}

function wordTarget(target: Person, shots: readonly Shot[]): string {
  const injuries = injuriesOf(shots.filter((shot) => shot.target === target));
  if (injuries.length === 0) return `${target.label}: missed`;
  return `${target.label}: ${count(injuries.length, "hit")}; ${wordParts(injuries)}`;
}

function wordOutcomes(shots: readonly Shot[], itemised: boolean): string[] {
  const targets = targetsOf(shots);
  if (targets.length > 1) return targets.map((target) => wordTarget(target, shots));
  const injuries = injuriesOf(shots);
  if (!itemised) return [capital(wordParts(injuries))];
  return injuries.map((injury) => `${capital(injury.part)}: ${wordInjury(injury)}`);
}

function wordWhere(injury: Injury, itemised: boolean): string {
  const dice = wordLocationDice(injury);
  return itemised ? dice : `${dice} ${injury.part}: ${wordInjury(injury)}`;
}

function wordRolls(shots: readonly Shot[], at: string, itemised: boolean): string[] {
  const hits = shots.flatMap(({ roll, injury }) =>
    injury ? [`Hit${at} ${wordTaskRoll(roll)}, ${wordWhere(injury, itemised)}`] : [],
  );
  const misses = shots.map((shot) => shot.roll).filter((roll) => !roll.hit);
  const missed = misses.map(misses.length === 1 ? wordTaskRoll : wordTaskDice).join(" ");
  return present([...hits, missed && `Miss${at} ${missed}`]);
}

function wordAimed(aimed: readonly Shot[], itemised: boolean): string[] {
  const targets = targetsOf(aimed);
  return targets.flatMap((target) => {
    const shots = aimed.filter((shot) => shot.target === target);
    return wordRolls(shots, targets.length > 1 ? ` ${target.label}` : "", itemised);
  });
}

function wordStray({ strayTask }: Aim, { target, roll, injury }: Shot, itemised: boolean): string {
  const result = injury ? `hit, ${wordWhere(injury, itemised)}` : "miss";
  return `Stray at ${target.label}, need ${wordNeeded(strayTask)}: ${wordTaskRoll(roll)}, ${result}`;
}

/** A lone stray has a line to itself, and several are listed like aimed bullets. */
function wordStrays(aim: Aim, strays: readonly Shot[], itemised: boolean): string[] {
  return targetsOf(strays).flatMap((target) => {
    const shots = strays.filter((shot) => shot.target === target);
    if (shots.length === 1) return shots.map((shot) => wordStray(aim, shot, itemised));
    const lead = `${shots.length} strays at ${target.label}, need ${wordNeeded(aim.strayTask)}:`;
    return [lead, ...wordRolls(shots, "", itemised)];
  });
}

function wordNotes({ scene, strays }: Aim): string[] {
  const adjacent = scene.people.adjacent ?? [];
  return present([
    scene.verb === "suppress" &&
      "Suppression is one burst at each target, with the recoil of all (house rule).",
    adjacent.length > 0 && strays.length === 0 && "Too few bullets are lost at this range for any to stray.",
  ]);
}

export function wordFire(aim: Aim, aimed: readonly Shot[], strays: readonly Shot[]): Report {
  const { scene, order, task, bullets, spent } = aim;
  const telling = [...aimed, ...strays.filter((shot) => shot.injury)];
  const targets = targetsOf(telling);
  const injuries = injuriesOf(telling);
  const itemised = targets.length === 1 && injuries.length <= MOST_ITEMISED;
  return {
    headline: headlineOf(scene, telling),
    tone: toneOf(telling.map((shot) => shot.attack)),
    situation: [wordMode(aim), wordRange(order.range, aim.band, UNIT), ...wordShift(task, order)],
    outcomes: wordOutcomes(telling, itemised),
    arithmetic: present([
      ...wordTask(task, aim.modifiers),
      bullets.length < spent && `${bullets.length} of ${spent} bullets on target`,
      ...wordAimed(aimed, itemised),
      ...wordStrays(aim, strays, itemised),
    ]),
    notes: wordNotes(aim),
  };
}
