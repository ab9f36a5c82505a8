import type { Card } from "../replies/reply.js";
import { Refusal } from "../text/refusal.js";
import type { Answer } from "./answer.js";
import { footerOf, keyOf, liveGame } from "./games.js";
import type { Action, ActionLine, ActionNumber, LogLine } from "./log-line.js";
import type { Game, User } from "./model.js";
import { writeNumber } from "./numbers.js";
import type { Session } from "./session.js";

function nextLine(game: Game, user: User): Pick<LogLine, "position" | "at" | "round" | "user"> {
  game.lines += 1;
  return { position: game.lines, at: new Date().toISOString(), round: game.round, user };
}

export async function logAction(session: Session, action: Action, user: User): Promise<ActionLine> {
  const game = liveGame(session);
  const audience = typeof action.number === "string" ? "hidden" : "public";
  const line: ActionLine = { ...nextLine(game, user), type: "action", audience, action };
  await session.records.addLine(keyOf(session, game), line);
  return line;
}

export async function rewriteLine(session: Session, line: LogLine): Promise<void> {
  await session.records.replaceLine(keyOf(session, liveGame(session)), line);
}

/** Logs something that took no number, and answers with it. A secret one is for GMs alone. */
export async function logEvent(session: Session, words: Card, secret = false): Promise<Answer> {
  const game = liveGame(session);
  const card = { ...words, footer: footerOf(game, session.rules) };
  const audience = secret ? "secret" : "public";
  const line: LogLine = { ...nextLine(game, session.user), type: "event", audience, card };
  await session.records.addLine(keyOf(session, game), line);
  return { reply: card, private: secret };
}

/** Like `logEvent`, for housekeeping that is no reason to start a game. */
export async function logIfPlaying(session: Session, words: Card): Promise<Answer> {
  return session.channel.game ? logEvent(session, words) : { reply: words, private: false };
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

export async function needAction(session: Session, game: Game, number: ActionNumber): Promise<ActionLine> {
  const line = await findAction(session, game, number);
  if (line) return line;
  throw new Refusal(`This game has no action ${writeNumber(number)}. See /log show for the numbers.`);
}
