import { clamp } from "../../text/numbers.js";
import type { Condition, Modifier, Scene } from "../scene.js";
import { findCondition, modifiers, situationModifiers } from "../shared/modifiers.js";
import { locationNamed, rangeModifier } from "./tables.js";
import type { Aim, Gun } from "./traits.js";

const MOST_EXTRA_AIM = 3;
const SNAP_SHOT = -4;

/** What earlier mishaps have left wrong with a gun. */
export interface Faults {
  sightsOff: boolean;
  misaligned: boolean;
  weakPower: boolean;
  faultyFiring: boolean;
  obstructed: boolean;
}

export function faultsOf(conditions: readonly Condition[]): Faults {
  const has = (kind: string): boolean => findCondition(conditions, kind) !== undefined;
  return {
    sightsOff: has("sights"),
    misaligned: has("misaligned"),
    weakPower: has("weak-power"),
    faultyFiring: has("faulty-firing"),
    obstructed: has("obstruction"),
  };
}

function aimModifiers(gun: Gun, { aim, braced }: Aim, { sightsOff, misaligned }: Faults): Modifier[] {
  const accuracy = Math.min(sightsOff ? Math.floor(gun.acc / 2) : gun.acc, gun.skill);
  const misalignment = aim > 0 ? -3 : -1;
  return modifiers({
    [sightsOff ? "accuracy (sights off)" : "accuracy"]: aim > 0 ? accuracy : 0,
    "longer aim": clamp(aim - 1, 0, MOST_EXTRA_AIM),
    braced: braced ? 1 : 0,
    "sights misaligned": misaligned ? misalignment : 0,
  });
}

/** Speed counts only with a range. */
export function rangeModifiers({ range, speed = 0 }: Pick<Aim, "range" | "speed">): Modifier[] {
  if (range === undefined) return [];
  return modifiers({ [speed > 0 ? "range and speed" : "range"]: rangeModifier(range + speed) });
}

export function wordIdleSpeed({ range, speed }: Pick<Aim, "range" | "speed">): string[] {
  return range === undefined && speed ? ["Speed counts only with a range."] : [];
}

/** The modifiers that are the same for every roll of an action, starting from the skill. */
export function steadyModifiers(scene: Scene, gun: Gun, shot: Aim, faults: Faults): Modifier[] {
  const { called } = shot;
  return [
    { label: "skill", value: gun.skill },
    ...rangeModifiers(shot),
    ...modifiers({
      [`called shot (${called})`]: called === undefined ? 0 : locationNamed(called).penalty,
      "faulty firing mechanism": faults.faultyFiring && scene.verb !== "shoot" ? -2 : 0,
    }),
    ...aimModifiers(gun, shot, faults),
    ...situationModifiers(scene),
  ];
}

/** What one roll adds to them: `kicks` times the recoil, which may in turn make it a snap shot. */
export function ownModifiers(gun: Gun, { aim }: Aim, steady: number, kicks: number): Modifier[] {
  const recoil = -Math.abs(gun.rcl) * kicks;
  return modifiers({ recoil, "snap shot": aim === 0 && steady + recoil < gun.ss ? SNAP_SHOT : 0 });
}
