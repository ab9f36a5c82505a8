import type { Roller } from "../../dice/roller.js";
import type { Shelf } from "../../tables/table.js";
import type { Tone } from "../../text/lines.js";
import { itemAt } from "../../text/numbers.js";
import { capital, present, signed } from "../../text/words.js";
import { type Resolver, resolver } from "../contract.js";
import type { Outcome, Report } from "../outcome.js";
import { makeAttack, toneOf } from "../shared/attacks.js";
import { wordDistance, wordRange } from "../shared/range.js";
import { throwHeadline, wordVictims } from "../shared/throw.js";
import { type Blast, blastAim, rollBlast, wordDive } from "./blast.js";
import { isSheltered, NO_COVER } from "./cover.js";
import { checkThrow, grenadeShot, type Throw } from "./grenade-throw.js";
import { type Check, rollCheck, wordCheck } from "./maneuver.js";
import { UNIT } from "./range.js";
import { rollScatter, type Scatter, wordLanding, wordScatter } from "./scatter.js";
import {
  type Exposure,
  exposureEffects,
  isShell,
  rollExposure,
  wordExposure,
  wordExposures,
} from "./shells.js";
import type { Strike } from "./strike.js";
import { type Combatant, TARGET_OPTIONS } from "./traits.js";
import { wordHarm, wordStrikes } from "./word-strikes.js";
import { entriesOf, outcomeOf } from "./wounds.js";

interface Facts extends Outcome {
  thrown: Check;
  scatter: Scatter;
  caught: boolean;
  blasts: Blast[];
  strikes: Strike[];
  exposures: Exposure[];
}

function resolve(checked: Throw, roller: Roller, shelf: Shelf): Facts {
  const { scene, mode, charge, targets } = checked;
  const play = { scene, roller, shelf };
  const thrown = rollCheck(roller, "attack", checked.modifiers);
  const scatter = rollScatter(roller, checked.range, checked.steering);
  const { landing } = scatter;
  const caught = landing.distance <= checked.radius;
  const victims = caught ? targets : [];
  const blasts = isShell(mode) ? [] : victims.map((target) => rollBlast(play, target, charge, thrown.total));
  const exposed = victims.filter(({ traits }) => !isSheltered(traits));
  const exposures = isShell(mode)
    ? exposed.map((target) => rollExposure(play, target, charge, mode, landing.distance))
    : [];
  const strikes = present(blasts.map((blast) => blast.strike));
  const { attacks, entries, effects } = outcomeOf(strikes, 0);
  const { target, lookup } = blastAim(itemAt(targets, 0), charge);
  const theThrow = { ...makeAttack(scene, target, { ...thrown, needed: null, hit: caught }), lookup };
  const outcome = {
    attacks: [theThrow, ...attacks],
    entries: [...entries, ...exposures.flatMap(({ flash }) => entriesOf(flash?.critical))],
    effects: [...effects, ...exposures.flatMap(exposureEffects)],
    spent: 0,
    landing,
  };
  return { ...outcome, thrown, scatter, caught, blasts, strikes, exposures };
}

function wordResult({ scene }: Throw, { caught, strikes, exposures }: Facts): string {
  const everyone = wordVictims(scene.targets);
  if (!caught) return `${everyone} outside the blast`;
  const [only, ...others] = exposures;
  if (others.length > 0) return `${everyone} in the blast`;
  if (only) return `${only.who.label} ${only.flash ? "takes a" : "is"} ${wordExposure(only)}`;
  const hurt = strikes.filter(({ attack }) => attack.hit).map(({ aim }) => aim.target);
  if (hurt.length > 0)
    return `${wordVictims(hurt)} ${hurt.length > 1 ? "take" : "takes"} ${wordHarm(strikes)}`;
  return `${everyone} in the blast${strikes.some(({ attack }) => attack.hit === null) ? "" : ", but unhurt"}`;
}

function toneOfThrow({ caught, strikes, exposures }: Facts): Tone {
  if (!caught) return "miss";
  if (exposures.some(({ flash }) => flash)) return "critical";
  return exposures.some(({ condition }) => condition) ? "hit" : toneOf(strikes.map(({ attack }) => attack));
}

function notesOf({ scene, targets, steering, mode }: Throw, { caught }: Facts): string[] {
  const covered = targets.some(({ traits }) => traits.cover !== NO_COVER && !isSheltered(traits));
  return present([
    steering.skilled && "Skill steers the grenade (house rule).",
    caught && targets.some(({ traits }) => traits.defense !== 0) && "DB doesn't count against a blast.",
    caught && covered && isShell(mode) && `Only full impenetrable cover counts against ${capital(mode)}.`,
    caught && targets.length > 1 && "Every target is taken to be at the aim point.",
    isShell(mode) &&
      scene.shooter.id !== undefined &&
      "The shell isn't counted against a saved gun's rounds.",
  ]);
}

function shelteredOf({ mode, targets }: Throw, { caught, blasts }: Facts): Combatant[] {
  if (isShell(mode)) return targets.filter(({ traits }) => caught && isSheltered(traits));
  return blasts.filter((blast) => !blast.strike).map(({ target }) => target);
}

function word(checked: Throw, facts: Facts): Report {
  const { scene, mode, range, band, radius, charge } = checked;
  const { thrown, scatter, blasts } = facts;
  const { landing } = scatter;
  const harm = isShell(mode) ? wordExposures(facts.exposures) : wordStrikes(facts.strikes, "Blast");
  const dive = isShell(mode) ? "" : `, so ${signed(100 - thrown.total)} to a dive`;
  return {
    headline: throwHeadline(
      scene,
      landing,
      UNIT,
      wordResult(checked, facts),
      isShell(mode) ? capital(mode) : "grenade",
    ),
    tone: toneOfThrow(facts),
    situation: present([
      !isShell(mode) && capital(mode),
      band ? wordRange(range, band, UNIT) : wordDistance(range, UNIT),
      `${wordDistance(radius, UNIT)} blast`,
      charge.launched && "launched",
    ]),
    outcomes: present([
      wordLanding(landing),
      ...harm.outcomes,
      ...shelteredOf(checked, facts).map(({ person }) => `${person.label}: safe in impenetrable cover`),
    ]),
    arithmetic: [
      `Throw: ${wordCheck(thrown)}${dive}`,
      ...wordScatter(scatter),
      ...blasts.flatMap(wordDive),
      ...harm.arithmetic,
    ],
    notes: notesOf(checked, facts),
    map: { range, landing, radius, unit: UNIT },
  };
}

export const grenade: Resolver = resolver({
  shot: grenadeShot,
  options: { skill: "shooter.grenade", ...TARGET_OPTIONS },
  gun: false,
  check: checkThrow,
  resolve,
  word,
});
