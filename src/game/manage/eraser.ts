// Takes one user out of log lines and steps. Names are replaced where they are fields, and never inside a text.

import { LRUCache } from "lru-cache";
import { nameKey } from "../../fields/matching.js";
import {
  type ActionRecord,
  type Input,
  peopleIn,
  type Result,
  unpack,
  withPeople,
} from "../../fight/action/record.js";
import { sortedNames } from "../../fight/action/resolve.js";
import { resolveAgain } from "../../fight/action/resolve-again.js";
import { NOBODY, type User } from "../../fight/users.js";
import { viewRolls } from "../../fight/view/record.js";
import type { Card } from "../../replies/reply.js";
import type { Condition, Person } from "../../rules/scene.js";
import { textOf } from "../../text/lines.js";
import { rewordedCard } from "../../wording/reworded.js";
import { type Action, commandOf, type LogLine, type Version } from "../log/line.js";
import type { StoredStep } from "../steps/stored.js";
import { type ErasedStep, eraseFromStep } from "./step-eraser.js";

const NOBODY_KEY = nameKey(NOBODY.name);

/** Replaces these names of people alike in an action's input and result, so that it still verifies. */
function renamed(record: ActionRecord, names: ReadonlySet<string>): Pick<ActionRecord, "input" | "result"> {
  const keys = new Set([...names].map(nameKey));
  const rename = (name: string): string => (names.has(name) ? NOBODY.name : name);
  const remark = (targetKeys: readonly string[]): string[] =>
    targetKeys.map((key) => (keys.has(key) ? NOBODY_KEY : key));
  const reaim = (one: Condition): Condition =>
    one.against?.some((key) => keys.has(key))
      ? { ...one, text: one.kind ?? "", against: remark(one.against) }
      : one;
  const person = (one: Person): Person => ({
    ...one,
    name: rename(one.name),
    label: rename(one.label),
    targetKeys: remark(one.targetKeys),
    conditions: one.conditions.map(reaim),
  });
  const input = withPeople(record.input, person);
  const scenes = unpack(record.input.scenes).map(({ people }, index) => ({
    people,
    scene: input.scenes[index],
  }));
  const renamedScenes: Input["scenes"] = scenes.flatMap(({ people, scene }) => {
    const lists = Object.entries(people).filter(([, named]) => named.some(({ name }) => names.has(name)));
    const shot = Object.fromEntries(
      lists.map(([trait, named]) => [trait, named.map(({ name }) => rename(name)).join(", ")]),
    );
    return scene ? { ...scene, shot: { ...scene.shot, ...shot } } : [];
  });
  const { attacks, caught, checks, winner } = record.result;
  const result: Result = {
    ...record.result,
    attacks: attacks?.map((attack) => ({
      ...attack,
      shooter: rename(attack.shooter),
      target: rename(attack.target),
    })),
    checks: checks?.map((check) => ({ ...check, who: rename(check.who) })),
    winner: winner && rename(winner),
    caught: caught && sortedNames(new Set(caught.map(rename))),
  };
  return { input: { ...input, scenes: renamedScenes }, result };
}

/** With a space on each side of every word. */
function wordsOf(text: string): string {
  return ` ${nameKey(text)
    .replace(/[^\p{L}\p{N}\p{S}]+/gu, " ")
    .trim()} `;
}

export class Eraser {
  readonly #id: string;
  /** Every name that they are known to have gone by. */
  readonly #keys: Set<string>;
  /** By text. A crowd's steps hold the same names thousands of times. */
  readonly #words = new LRUCache<string, string>({ max: 1000, memoMethod: wordsOf });

  constructor(user: User) {
    this.#id = user.id;
    this.#keys = new Set([nameKey(user.name)]);
  }

  line(line: LogLine): LogLine {
    const user = this.#user(line.user);
    if (line.type === "action") return { ...line, user, action: this.#action(line.action, user === NOBODY) };
    const voidedBy = line.voidedBy && this.#user(line.voidedBy);
    const about = line.about?.filter((id) => id !== this.#id);
    if (user !== NOBODY && about?.length === line.about?.length) return { ...line, voidedBy };
    const facts = line.facts?.map((fact) =>
      fact.who && this.#isTheirs(fact.who) ? { ...fact, who: NOBODY.name } : fact,
    );
    return { ...line, user, voidedBy, card: this.card(line.card), facts, about };
  }

  step(step: StoredStep): ErasedStep | undefined {
    this.#user(step.by);
    return eraseFromStep(step, this.#id, (text) => this.#mayName(text));
  }

  #user(user: User): User {
    if (user.id !== this.#id) return user;
    this.#keys.add(nameKey(user.name));
    return NOBODY;
  }

  #isTheirs(name: string): boolean {
    return this.#keys.has(nameKey(name));
  }

  /** It may only look like their name, so what holds it is worded anew or left out, and never edited. */
  #mayName(text: string): boolean {
    const words = this.#words.memo(text);
    return [...this.#keys].some((key) => words.includes(this.#words.memo(key)));
  }

  /** For a card with no dice behind it: the lines that may name them are left out. */
  card(card: Card): Card {
    const sections = card.sections.map((section) => ({
      ...section,
      lines: section.lines.filter((line) => !this.#mayName(textOf(line))),
    }));
    return { ...card, title: this.#mayName(card.title) ? `About ${NOBODY_KEY}` : card.title, sections };
  }

  /** `owned` are the ids of their characters, and `own` says that the action is theirs. */
  #version(version: Version, owned: readonly string[], own: boolean): Version {
    const by = this.#user(version.by);
    const shooters = own ? unpack(version.input.scenes).map(({ shooter }) => shooter) : [];
    const isThem = (person: Person): boolean =>
      this.#isTheirs(person.name) &&
      (person.id === undefined ? shooters.includes(person) : own || owned.includes(person.id));
    const names = new Set(
      peopleIn(version.input)
        .filter(isThem)
        .map(({ name }) => name),
    );
    if (!own && by !== NOBODY && names.size === 0) return version;
    const erased = { ...version, ...renamed(version, names), by };
    const { card, input, result } = erased;
    const texts = [card.title, ...card.sections.flatMap(({ lines }) => lines.map(textOf))];
    if (!texts.some((text) => this.#mayName(text))) return erased;
    const confirmed = resolveAgain(result.number, input, result);
    const resolution = "fault" in confirmed ? undefined : confirmed;
    return {
      ...erased,
      card: { ...rewordedCard(NOBODY.name, resolution, viewRolls(erased)), footer: card.footer },
      veiled: version.veiled && this.card(version.veiled),
      truth: version.truth?.filter((text) => !this.#mayName(text)),
    };
  }

  #action(action: Action, own: boolean): Action {
    const players = Object.entries(action.players ?? {});
    const owned = players.filter(([, owner]) => owner === this.#id).map(([id]) => id);
    const involves = own || owned.length > 0;
    return {
      ...action,
      intent: involves ? { type: "closed", command: commandOf(action) } : action.intent,
      recalled: involves ? undefined : action.recalled,
      readers: action.readers.filter((id) => id !== this.#id),
      current: this.#version(action.current, owned, own),
      earlier: action.earlier.map((version) => this.#version(version, owned, own)),
      players: Object.fromEntries(players.filter(([id]) => !owned.includes(id))),
      pending: action.pending.filter((effect) => effect.type !== "remembered"),
      voidedBy: action.voidedBy && this.#user(action.voidedBy),
    };
  }
}
