import { derive, hashOf, METHOD, newSeed } from "../dice/seed.js";
import type { Card, Section } from "../replies/reply.js";
import type { RuleSet } from "../rules/contract.js";
import { present } from "../text/words.js";
import type { Answer } from "./answer.js";
import type { Action, ActionLine, ActionNumber, LogLine } from "./log-line.js";
import type { Game, User } from "./model.js";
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

export function writeNumber(number: ActionNumber): string {
  return typeof number === "number" ? `#${number}` : number;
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
    lines: [`Seed hash: ${game.open.hash}`, `Second seed's hash: ${game.hidden.hash}`],
  };
  return { ...answer, reply: { ...answer.reply, sections: [...answer.reply.sections, hashes] } };
}

function nextLine(session: Session, game: Game): Pick<LogLine, "position" | "at" | "round" | "user"> {
  game.lines += 1;
  return { position: game.lines, at: new Date().toISOString(), round: game.round, user: session.user };
}

export async function logAction(session: Session, action: Action, user: User): Promise<ActionLine> {
  const game = liveGame(session);
  const audience = typeof action.number === "string" ? "hidden" : "public";
  const line: ActionLine = { ...nextLine(session, game), user, type: "action", audience, action };
  await session.records.addLine(keyOf(session, game), line);
  return line;
}

/** Logs something that took no number, and answers with it. A secret one is for GMs alone. */
export async function logEvent(session: Session, words: Card, secret = false): Promise<Answer> {
  const game = liveGame(session);
  const card = { ...words, footer: footerOf(game, session.rules) };
  const audience = secret ? "secret" : "public";
  await session.records.addLine(keyOf(session, game), {
    ...nextLine(session, game),
    type: "event",
    audience,
    card,
  });
  return { reply: card, private: secret };
}

export function notice(title: string, lines: Section["lines"] = []): Card {
  return { title, tone: "plain", sections: [{ lines }] };
}

/** Hidden lines are for their author and the GMs of that time. Manage Channels has no history, so it always counts. */
export function mayRead(session: Session, line: LogLine): boolean {
  if (line.audience === "public" || line.user.id === session.user.id || session.managesChannel) return true;
  return line.type === "action" ? line.action.readers.includes(session.user.id) : session.isGm;
}

/** A hidden action that the caller may not read is like one that never was. */
export async function findAction(
  session: Session,
  game: Game,
  number: ActionNumber,
): Promise<ActionLine | undefined> {
  const [line] = await session.records.lines(keyOf(session, game), { number, order: "newest", limit: 1 });
  return line?.type === "action" && mayRead(session, line) ? line : undefined;
}
