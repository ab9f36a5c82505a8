import type { Card } from "../replies/reply.js";
import type { Person } from "../rules/scene.js";
import { rewrite } from "../text/lines.js";
import { Refusal } from "../text/refusal.js";
import { count } from "../text/words.js";
import type { Answer } from "./answer.js";
import { type ButtonId, button, stampOf } from "./button-ids.js";
import { notice } from "./games.js";
import type { Action, LogLine, Version } from "./log-line.js";
import type { User } from "./model.js";
import type { Session } from "./session.js";

const NOBODY: User = { id: "", name: "A former player" };

function needManager(session: Session): void {
  if (session.managesChannel) return;
  throw new Refusal("Forgetting a channel needs Manage Channels. To remove only your own data, add me:true.");
}

export function askToForget(session: Session): Answer {
  needManager(session);
  const card = notice("Forget everything in this channel?", [
    "This deletes its games, logs, seeds, characters, tables and GMs, and those of its threads. It can't be undone.",
    "To keep the log, use /game end first.",
  ]);
  const buttons = [button("forget", session.channel.game, session.channel.games)];
  return { reply: { ...card, buttons }, private: true };
}

export async function forgetChannel(session: Session, id: ButtonId): Promise<Answer> {
  needManager(session);
  if (id.stamp !== stampOf(session.channel.game) || id.subject !== String(session.channel.games)) {
    throw new Refusal("The channel's game has changed since that question. Use /game forget again.");
  }
  await session.forget();
  const card = notice("This channel is forgotten", [
    `${session.user.name} had all of its stored data deleted.`,
  ]);
  return { reply: card, private: false };
}

/** Takes one user out of what is logged. The dice and the totals stay, so the log still verifies. */
class Eraser {
  readonly #id: string;
  readonly #names: Set<string>;

  constructor(user: User) {
    this.#id = user.id;
    this.#names = new Set([user.name]);
  }

  line(line: LogLine): LogLine {
    const user = this.#user(line.user);
    if (line.type === "event") return { ...line, user, card: this.#card(line.card) };
    return { ...line, user, action: this.#action(line.action, user === NOBODY) };
  }

  /** Also learns the names that they went by at the time. */
  #user(user: User): User {
    if (user.id !== this.#id) return user;
    this.#names.add(user.name);
    return NOBODY;
  }

  #name(name: string): string {
    return this.#names.has(name) ? NOBODY.name : name;
  }

  #text(text: string): string {
    const names = [...this.#names].map((name) => name.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
    return text.replace(
      new RegExp(`(?<![\\p{L}\\d])(${names.join("|")})(?![\\p{L}\\d])`, "giu"),
      NOBODY.name,
    );
  }

  #card(card: Card): Card {
    const erase = (text: string): string => this.#text(text);
    const sections = card.sections.map((one) => ({
      ...one,
      lines: one.lines.map((line) => rewrite(line, erase)),
    }));
    return { ...card, title: erase(card.title), sections };
  }

  #person(person: Person): Person {
    return this.#names.has(person.name)
      ? { ...person, name: NOBODY.name, label: NOBODY.name, marks: [] }
      : person;
  }

  #version({ by, input, result, card, ...rest }: Version): Version {
    const user = this.#user(by);
    const scenes = input.scenes.map((scene) => ({ ...scene, shooter: this.#person(scene.shooter) }));
    const attacks = result.attacks?.map((attack) => ({ ...attack, shooter: this.#name(attack.shooter) }));
    return {
      ...rest,
      by: user,
      input: { ...input, scenes },
      result: { ...result, attacks },
      card: this.#card(card),
    };
  }

  /** The copies of characters that an undo needs hold their owner, so the action can no longer be undone. */
  #action(action: Action, own: boolean): Action {
    return {
      ...action,
      intent: own ? { ...action.intent, options: {}, recalled: {} } : action.intent,
      pressed: own ? ["again", "reload"] : action.pressed,
      readers: action.readers.filter((id) => id !== this.#id),
      current: this.#version(action.current),
      earlier: action.earlier.map((version) => this.#version(version)),
      changes: undefined,
      voidedBy: action.voidedBy && this.#user(action.voidedBy),
    };
  }
}

export async function forgetUser(session: Session): Promise<Answer> {
  const { records, channelId, user } = session;
  const theirs = (await records.allCharacters(channelId)).filter(({ owner }) => owner === user.id);
  for (const character of theirs) {
    if (character.npc) await records.saveCharacter(channelId, { ...character, owner: NOBODY.id });
    else await records.deleteCharacter(channelId, character.id);
  }
  const eraser = new Eraser(user);
  for (const { ordinal, line } of await records.linesNaming(channelId, user.id)) {
    await records.replaceLine({ channelId, ordinal }, eraser.line(line));
  }
  const home = await session.lockHome();
  home.gms = home.gms.filter((gm) => gm.id !== user.id);
  const deleted = count(theirs.filter(({ npc }) => !npc).length, "character");
  const lines = [
    `Deleted ${deleted}. Your name and id are off your actions.`,
    "Messages already sent stay in Discord.",
  ];
  return { reply: notice("You are forgotten in this channel", lines), private: true };
}
