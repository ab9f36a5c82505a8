import { type Roller, rollDice } from "../../dice/roller.js";
import { count, faces, present } from "../../text/words.js";
import type { Modifier, Scene } from "../scene.js";
import { modifiers, situationModifiers } from "../shared/modifiers.js";
import type { Firing } from "./firing.js";
import { reaches, rollStatic, type StaticManeuver, wordStatic } from "./maneuver.js";

const USUAL_ROUNDS = 5;
const AUTO3_ROUNDS = 3;
const ADDED_TO_D5 = 2;
const SPREAD_BONUS = 30;
const PER_BULLET = 5;
const SENSED_BONUS = 25;

/** How a burst came out of the gun, before its attack is rolled. */
export interface Discharge {
  spent: number;
  /** Absent where it counts as a single shot. */
  burst?: "spread" | "aimed";
  /** The skill, and what the way of firing adds. */
  own: Record<string, number>;
  /** The rounds that it called for, where the gun ran dry. */
  wanted?: number;
  /** The d5s of variable ammunition. */
  dice: number[];
  ammoSense?: StaticManeuver;
  rapidFire?: StaticManeuver;
}

/** A maneuver that only prepares an attack takes the shooter's conditions, and leaves `mod` to the attack. */
function skillModifiers(scene: Scene, skill: number): Modifier[] {
  return [
    ...modifiers({ skill }),
    ...situationModifiers({ ...scene, gun: { traits: {}, conditions: [] }, mods: [] }),
  ];
}

function rollRounds(
  firing: Firing,
  burst: "spread" | "aimed",
  roller: Roller,
): { wanted: number; dice: number[] } {
  if (firing.gun.action === "auto3") return { wanted: AUTO3_ROUNDS, dice: [] };
  if (!firing.settings["variable-ammo"]) return { wanted: USUAL_ROUNDS, dice: [] };
  const dice = rollDice(roller, "ammo", firing.shooter["ammo-sense"] === undefined ? 1 : 2, 5);
  const counts = dice.map((die) => die + ADDED_TO_D5);
  const fitting = counts.filter((rounds) => rounds <= firing.loaded);
  return {
    wanted: burst === "spread" && fitting.length > 0 ? Math.max(...fitting) : Math.min(...counts),
    dice,
  };
}

function aimedBurst(skill: number): Pick<Discharge, "burst" | "own"> {
  return { burst: "aimed", own: { skill, "aimed burst": -20 } };
}

function spreadBurst(
  firing: Firing,
  rounds: number,
  roller: Roller,
): Pick<Discharge, "burst" | "own" | "ammoSense"> {
  const { gun, settings, scene, shooter } = firing;
  const skill: Discharge["own"] =
    gun.skill < 0 ? { skill: gun.skill } : { "half skill": Math.ceil(gun.skill / 2) };
  if (!settings["variable-ammo"]) return { burst: "spread", own: { ...skill, spread: SPREAD_BONUS } };
  const spread = rounds * PER_BULLET;
  if (!settings["ammo-sense-bonus"]) return { burst: "spread", own: { ...skill, spread } };
  const ammoSense = rollStatic(roller, skillModifiers(scene, shooter["ammo-sense"] ?? 0));
  const least = reaches(ammoSense, "success") ? SENSED_BONUS : 0;
  return { burst: "spread", own: { ...skill, spread: Math.max(spread, least) }, ammoSense };
}

export function dischargeBurst(firing: Firing, burst: "spread" | "aimed", roller: Roller): Discharge {
  const { loaded, gun } = firing;
  const { wanted, dice } = rollRounds(firing, burst, roller);
  if (wanted > loaded) {
    const own = { skill: gun.skill, "last rounds": burst === "spread" ? loaded * PER_BULLET : 0 };
    return { spent: loaded, own, wanted, dice };
  }
  return {
    spent: wanted,
    dice,
    ...(burst === "aimed" ? aimedBurst(gun.skill) : spreadBurst(firing, wanted, roller)),
  };
}

export function dischargeAimedRapid(
  { scene, gun, shooter }: Firing,
  spent: number,
  roller: Roller,
): Discharge {
  const rapidFire = rollStatic(roller, skillModifiers(scene, shooter["rapid-fire"]));
  const attack = reaches(rapidFire, "success") ? aimedBurst(gun.skill) : { own: { skill: gun.skill } };
  return { spent, dice: [], rapidFire, ...attack };
}

export function wordDischarge({ spent, burst, wanted, dice, ammoSense, rapidFire }: Discharge): string[] {
  const rolled = `d5+${ADDED_TO_D5} ${faces(dice)}${dice.length > 1 ? ", the better of two" : ""}`;
  return present([
    dice.length > 0 && `Rounds: ${rolled} = ${wanted ?? spent}`,
    wanted !== undefined &&
      `The gun runs dry after ${count(spent, "round")}, so this counts as a single shot`,
    ammoSense && wordStatic("Ammo sense", ammoSense),
    rapidFire &&
      `${wordStatic("Rapid fire", rapidFire)}: counts as ${burst ? "an aimed burst" : "a single shot"}`,
  ]);
}
