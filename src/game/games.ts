import { derive, hashOf, METHOD, newSeed } from "../dice/seed.js";
import type { Section } from "../replies/reply.js";
import type { RuleSet } from "../rules/contract.js";
import { present } from "../text/words.js";
import type { Answer } from "./answer.js";
import type { ActionNumber } from "./log-line.js";
import type { Game } from "./model.js";
import { writeNumber } from "./numbers.js";
import type { Session } from "./session.js";
import type { GameKey } from "./store.js";

function streamOf(seed: string): Game["open"] {
  return { seed, hash: hashOf(seed), actions: 0 };
}

export function beginGame(session: Session, practiceSeed?: string): Game {
  const { channel } = session;
  channel.games += 1;
  channel.game = {
    ordinal: channel.games,
    rules: channel.rules,
    method: METHOD,
    open: streamOf(practiceSeed ?? newSeed()),
    hidden: streamOf(practiceSeed === undefined ? newSeed() : derive(practiceSeed, "hidden")),
    practice: practiceSeed !== undefined,
    announced: false,
    round: 1,
    lines: 0,
    startedAt: new Date().toISOString(),
  };
  return channel.game;
}

/** The game in play. A channel that has none starts one. */
export function liveGame(session: Session): Game {
  return session.channel.game ?? beginGame(session);
}

export function keyOf(session: Session, game: Game): GameKey {
  return { channelId: session.channelId, ordinal: game.ordinal };
}

export function takeNumber(game: Game, hidden: boolean): ActionNumber {
  const stream = hidden ? game.hidden : game.open;
  stream.actions += 1;
  return hidden ? `H${stream.actions}` : stream.actions;
}

export function streamFor(game: Game, number: ActionNumber | undefined): Game["open"] {
  return typeof number === "string" ? game.hidden : game.open;
}

export function footerOf(game: Game, rules: RuleSet, number?: ActionNumber): string {
  return present([
    rules.title,
    `round ${game.round}`,
    number !== undefined && writeNumber(number),
    `seed ${streamFor(game, number).hash.slice(0, 8)}`,
    game.practice && "PRACTICE",
  ]).join(" · ");
}

/** Publishes the seeds' hashes with a game's first public reply. */
export function announce(session: Session, answer: Answer): Answer {
  const { game } = session.channel;
  if (!game || game.announced || answer.private) return answer;
  game.announced = true;
  const hashes: Section = {
    lines: [`Seed hash: ${game.open.hash}`, `For hidden rolls: ${game.hidden.hash}`],
  };
  return { ...answer, reply: { ...answer.reply, sections: [...answer.reply.sections, hashes] } };
}
