import { itemAt } from "../../text/numbers.js";
import { capital, figure, present, signed } from "../../text/words.js";
import type { Report } from "../outcome.js";
import {
  type Aimed,
  headlineOf,
  modifiersBeyond,
  sharedModifiers,
  toneOf,
  wordByTarget,
} from "../shared/attacks.js";
import { totalOf, wordModifiers } from "../shared/modifiers.js";
import { wordDistance } from "../shared/range.js";
import type { Aim, Attempt } from "./aim.js";
import { wordDamage } from "./damage.js";
import { MODE_TITLES } from "./gun.js";
import { ACTIONS, AMMUNITION } from "./tables.js";
import { UNIT } from "./traits.js";

export interface Shot extends Aimed {
  attempt: Attempt;
  attackDie: number;
  defenseDie: number;
}

function wordDefense({ attempt: { strength, armor }, defenseDie }: Shot): string {
  const armour = armor > 0 ? ` +${armor} armour` : "";
  return `d10 [${defenseDie}] +${strength} ST${armour} = ${defenseDie + strength + armor}`;
}

function wordOneShot(shot: Shot): string[] {
  const { modifiers, total, needed, hit } = shot.attack;
  const tie = !hit && total + 1 === needed ? ", and a tie misses" : "";
  return [
    `Attack: d10 [${shot.attackDie}] ${signed(totalOf(modifiers))} = ${figure(total)}`,
    wordModifiers(modifiers),
    `Defence: ${wordDefense(shot)}${tie}`,
  ];
}

function wordSeveralShots(shots: readonly Shot[]): string[] {
  const shared = sharedModifiers(shots.map((shot) => shot.attack));
  const bonus = signed(totalOf(shared));
  const rolls = shots.map((shot) => {
    const { total, hit } = shot.attack;
    const own = wordModifiers(modifiersBeyond(shot.attack, shared));
    const attack = `[${shot.attackDie}] ${present([bonus, own]).join(", ")} = ${figure(total)}`;
    return `${hit ? "Hit" : "Miss"} ${shot.target.label}: ${attack}, against ${wordDefense(shot)}`;
  });
  return [`Attack: d10 ${bonus}`, wordModifiers(shared), ...rolls];
}

/** Each way in which the damage was worked out, once. */
function wordDamages(shots: readonly Shot[]): string[] {
  const sums = shots.filter(({ attack }) => attack.hit).map(({ attempt }) => wordDamage(attempt.damage));
  return [...new Set(present(sums))].map((sum) => `Damage: ${sum}`);
}

function wordNotes({ scene, gun, mode, groupDefense, attempts }: Aim): string[] {
  const action = ACTIONS[gun.action];
  const ammo = AMMUNITION[gun.ammo];
  return present([
    action.houseMode === mode && `${action.title} may fire a ${MODE_TITLES[mode]} (house rule).`,
    scene.verb === "suppress" && "Full auto spares nobody in the area, friends included.",
    groupDefense && attempts.length > 1 && "One defence die serves for all.",
    ammo.nextRound !== undefined && mode !== "full" && "Tracer earns its bonus only on full auto.",
    action.note,
    ammo.note,
  ]);
}

export function wordFire(aim: Aim, shots: readonly Shot[]): Report {
  const { scene, gun, mode, range, spent } = aim;
  const rolls = shots.length === 1 ? wordOneShot(itemAt(shots, 0)) : wordSeveralShots(shots);
  return {
    headline: headlineOf(scene, shots),
    tone: toneOf(shots.map((shot) => shot.attack)),
    situation: present([
      `${capital(MODE_TITLES[mode])}${mode === "full" ? `, ${spent} rounds` : ""}`,
      gun.ammo !== "standard" && gun.ammo,
      wordDistance(range, UNIT),
    ]),
    outcomes: wordByTarget(shots),
    arithmetic: present([...rolls, ...wordDamages(shots)]),
    notes: wordNotes(aim),
  };
}
