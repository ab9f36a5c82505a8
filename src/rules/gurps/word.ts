import type { Line } from "../../text/lines.js";
import { sum } from "../../text/numbers.js";
import { capital, count, figure, present } from "../../text/words.js";
import type { Report } from "../outcome.js";
import type { Modifier } from "../scene.js";
import {
  type Aimed,
  headlineOf,
  modifiersBeyond,
  sharedModifiers,
  toneOf,
  wordByTarget,
} from "../shared/attacks.js";
import { wordModifiers } from "../shared/modifiers.js";
import { wordDistance } from "../shared/range.js";
import { wordIdleSpeed } from "./aim.js";
import type { Fired } from "./group.js";
import { wordInjury } from "./injury.js";
import type { Facts } from "./resolve.js";
import { type Success, word3d6 } from "./success.js";
import { UNIT } from "./traits.js";
import type { Volley } from "./volley.js";

/** Beyond this, each hit's sum moves down to the arithmetic. */
const MOST_HITS_UP_TOP = 4;

/** "Skill 12, −6 range", from modifiers that start with the skill. */
export function wordSkill([skill, ...rest]: readonly Modifier[]): string {
  return present([skill && `Skill ${skill.value}`, wordModifiers(rest)]).join(", ");
}

export function wordToHit(roll: Success): string {
  return `need ${figure(roll.needed)} or less, 3d6 ${word3d6(roll)}`;
}

function wordResult({ group, roll, attack, misfire }: Fired): string {
  if (attack.fumble) return "critical miss";
  if (misfire) return "misfire";
  if (attack.hits === 0) return "miss";
  if (group.rounds === 1) return roll.critical ? "critical hit" : "hit";
  return `${roll.critical ? "critical, " : ""}${attack.hits} of ${group.rounds} hit`;
}

function wordRoll({ scene }: Volley, fired: Fired, shared: readonly Modifier[]): string[] {
  const { group, roll, attack, defenses } = fired;
  const own = wordModifiers(modifiersBeyond(attack, shared));
  const lead = present([scene.targets.length > 1 && `At ${group.target.label}`, own]).join(", ");
  const rolls = defenses.map((defense) => `${word3d6(defense)}, ${defense.avoided ? "avoided" : "failed"}`);
  return present([
    capital(present([lead, `${wordToHit(roll)}, ${wordResult(fired)}`]).join(": ")),
    rolls.length > 0 && `Defence ${figure(group.defense ?? 0)}: ${rolls.join("; ")}`,
  ]);
}

function wordCritical({ scene }: Volley, { group, landed }: Fired): { rolls: Line[]; effects: Line[] } {
  const critical = landed[0]?.critical;
  if (!critical) return { rolls: [], effects: [] };
  if (scene.targets.length === 1)
    return { rolls: critical.lines.slice(0, 1), effects: critical.lines.slice(1) };
  return { rolls: critical.lines, effects: [`Critical on ${group.target.label}: ${critical.title}`] };
}

function wordHeadline({ scene }: Volley, { fired, mishap }: Facts, shots: readonly Aimed[]): string {
  const shooter = scene.shooter.label;
  const landed = fired.flatMap((one) => one.landed);
  if (landed.length === 0 && mishap) return `${shooter} fumbles: ${mishap.title}`;
  if (landed.length === 0 && scene.targets.length === 1) {
    const defender = fired.find(({ defenses }) => defenses.length > 0)?.group.target;
    if (defender) return `${capital(defender.label)} avoids ${shooter}'s fire`;
  }
  const criticals = landed.flatMap(({ critical }) => critical?.title ?? []);
  const remarks = present([
    criticals.length > 1 ? count(criticals.length, "critical") : criticals[0] && `critical: ${criticals[0]}`,
    mishap && `fumble: ${mishap.title}`,
  ]);
  const headline = headlineOf(scene, shots, undefined, landed.length);
  return remarks.length === 0 ? headline : `${headline} (${remarks.join("; ")})`;
}

function wordSituation({ scene, shot, groups }: Volley): string[] {
  const lost = sum(groups.map((group) => group.lost ?? 0));
  const rounds = sum(groups.map((group) => group.rounds)) + lost;
  const automatic = `${rounds}-round ${scene.verb === "burst" ? "burst" : "area fire"}`;
  const single = rounds === 1 ? "Single shot" : `${rounds} shots`;
  return present([
    scene.verb === "shoot" ? single : automatic,
    lost > 0 && `${lost} lost between targets`,
    shot.range !== undefined && wordDistance(shot.range, UNIT),
    shot.aim > 0 && `aimed for ${count(shot.aim, "turn")}`,
  ]);
}

function wordTrigger({ trigger, spent }: Facts): string[] {
  if (trigger === undefined) return [];
  return [`Faulty firing mechanism: d6 [${trigger}], ${spent > 0 ? "fires" : "fails"} (house rule)`];
}

/** The gun blew up, or didn't fire. */
function wordFailure(volley: Volley, facts: Facts): Report {
  return {
    headline: `${volley.scene.shooter.label}'s gun ${facts.explosion ? "explodes" : "fails to fire"}`,
    tone: "mishap",
    situation: wordSituation(volley),
    outcomes: facts.explosion?.lines ?? [],
    arithmetic: wordTrigger(facts),
    notes: [],
  };
}

/** An entry for each round that landed, or for a roll with none, so that hits are counted in rounds. */
function byRound({ group: { target }, attack, landed }: Fired): Aimed[] {
  if (landed.length === 0) return [{ target, attack }];
  return landed.map(({ damage }) => ({ target, attack: { ...attack, damage } }));
}

function wordNotes({ groups, shot }: Volley, { fired, mishap }: Facts): string[] {
  return present([
    mishap && fired.at(-1)?.group !== groups.at(-1) && "The fumble ends the action: the rest isn't fired.",
    ...wordIdleSpeed(shot),
  ]);
}

export function wordVolley(volley: Volley, facts: Facts): Report {
  const { fired, mishap } = facts;
  if (fired.length === 0) return wordFailure(volley, facts);
  const shots = fired.flatMap(byRound);
  const injuries = fired.flatMap(({ landed }) => landed.map(wordInjury));
  const upTop = volley.scene.targets.length === 1 && injuries.length <= MOST_HITS_UP_TOP;
  const shared = sharedModifiers(facts.attacks);
  const rolls = fired.flatMap((one) => [
    ...wordRoll(volley, one, shared),
    ...wordCritical(volley, one).rolls,
    ...(upTop ? [] : one.landed.map(wordInjury)),
  ]);
  return {
    headline: wordHeadline(volley, facts, shots),
    tone: toneOf(facts.attacks),
    situation: wordSituation(volley),
    outcomes: [
      ...(upTop ? injuries : wordByTarget(shots)),
      ...fired.flatMap((one) => wordCritical(volley, one).effects),
      ...(mishap?.lines ?? []),
    ],
    arithmetic: [...wordTrigger(facts), wordSkill(shared), ...rolls],
    notes: wordNotes(volley, facts),
    ...(mishap?.truth && { truth: mishap.truth }),
  };
}
