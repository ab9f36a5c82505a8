import type { RuleSet } from "../../rules/contract.js";
import type { Scene, Verb } from "../../rules/scene.js";
import { Refusal } from "../../text/refusal.js";
import { listed } from "../../text/words.js";
import { fallenState, wordCondition } from "../roster/conditions.js";

const FIRING: readonly Verb[] = ["shoot", "burst", "suppress"];
/** Table rolls that anyone may ask for, whatever state the character is in. */
const LOOK_UPS: readonly Verb[] = ["fumble", "crit"];

/** The shooter is in no state to act, whatever was asked of them. */
export class CannotAct extends Refusal {}

export function fires(verb: Verb): boolean {
  return FIRING.includes(verb);
}

function checkShooter(rules: RuleSet, { shooter }: Scene): void {
  const fallen = fallenState(rules, shooter);
  const blocking = shooter.conditions.find((condition) => condition.blocks);
  const cause = fallen ?? (blocking && wordCondition(blocking));
  if (!cause) return;
  const wait = !fallen && blocking?.rounds ? "Wait for /round, or correct" : "If that is wrong, correct";
  throw new CannotAct(`${shooter.label} can't act: ${cause}. ${wait} it with /adjust.`);
}

function checkGun({ gun, verb }: Scene): void {
  const fault = gun.conditions.find(({ blocks, allows }) => blocks || (allows && !allows.includes(verb)));
  if (!fault) return;
  const commands = fault.blocks
    ? ""
    : `Use ${listed(fault.allows?.map((other) => `/${other}`) ?? [], "or")}. `;
  const wayOut = fault.endsOn === "reload" ? "Use /reload." : "Once it is put right, use /adjust clear:gun.";
  throw new Refusal(
    `${gun.name ?? "The gun"} can't fire${fault.blocks ? "" : " that way"}: ${fault.text}. ${commands}${wayOut}`,
  );
}

/** Refuses a scene whose shooter can't act, or whose gun can't fire. */
export function checkReady(rules: RuleSet, scene: Scene): void {
  if (!LOOK_UPS.includes(scene.verb)) checkShooter(rules, scene);
  if (fires(scene.verb)) checkGun(scene);
}
