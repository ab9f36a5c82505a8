import { notice } from "../../replies/reply.js";
import type { RuleSet } from "../../rules/contract.js";
import { itemAt, sum } from "../../text/numbers.js";
import { present } from "../../text/words.js";
import type { Answer } from "../answer.js";
import { liveGame } from "../games.js";
import { logEvent } from "../journal.js";
import type { Character } from "../model.js";
import type { Session } from "../session.js";
import { Cast } from "./cast.js";
import { afterRound, finalOf, inForce, inTheOpen, wordStanding } from "./conditions.js";

/** Returns the hits lost. */
function bleed(rules: RuleSet, { conditions, wounds }: Character): number {
  const lost = sum(inForce(conditions).map(({ bleeding = 0 }) => bleeding));
  const part = itemAt(rules.parts, 0);
  if (lost > 0) wounds[part] = (wounds[part] ?? 0) + lost;
  return lost;
}

/** Moves a character on by one round, and says what anyone could see of it. The dead are left as they are. */
function passRound(rules: RuleSet, character: Character): string {
  if (character.conditions.some(({ kind }) => kind === "dead")) return "";
  const timed = inTheOpen(character.conditions).filter(({ rounds, wait }) => rounds !== undefined || wait);
  const lost = bleed(rules, character);
  character.conditions = afterRound(character.conditions);
  for (const gun of character.guns) gun.conditions = afterRound(gun.conditions);

  const open = inTheOpen(character.conditions);
  const health = rules.health(character.traits, character.wounds);
  const worthTelling = health.out || finalOf(open) ? [] : timed;
  if (character.secret || (lost === 0 && worthTelling.length === 0)) return "";
  const ended = worthTelling.filter(({ rounds, wait }) => rounds === 1 && !wait).map(({ text }) => text);
  const news = present([
    wordStanding(health, open, !character.npc),
    lost > 0 && `bled for ${lost}`,
    ended.length > 0 && `ended: ${ended.join(", ")}`,
  ]);
  return `${character.name}: ${news.join(" · ")}`;
}

export async function nextRound(session: Session): Promise<Answer> {
  session.needGm("start the next round");
  const game = liveGame(session);
  game.round += 1;
  const cast = await new Cast(session).load({});
  const lines = present(cast.everyone().map((character) => passRound(session.rules, character)));
  await cast.save();
  return logEvent(session, notice(`Round ${game.round} begins`, lines));
}
