// Gathers the state that `decide` works on, and keeps the state and the step that come of it.

import { LRUCache } from "lru-cache";
import type { Texts } from "../../fields/fields.js";
import { isChange, type Step } from "../../fight/events.js";
import { byName } from "../../fight/members.js";
import type { State } from "../../fight/state.js";
import { progressOf } from "../../fight/state.js";
import { followParent, secretOnly } from "../../fight/view/secrets.js";
import type { Table } from "../../tables/table.js";
import { sum } from "../../text/numbers.js";
import { present } from "../../text/words.js";
import type { Game } from "../channel.js";
import { liveGame } from "../log/numbers.js";
import type { Session } from "../session.js";
import { type StoredStep, snapshotAt, snapshotOf } from "./stored.js";

const NO_SETTINGS: Texts = {};

const CACHED_CELLS = 2_000_000;

/** A channel's tables, by the hashes of their contents, so that nothing in it can go stale. */
const tableCache = new LRUCache<string, Table[]>({
  maxSize: CACHED_CELLS,
  sizeCalculation: (tables) => 1 + sum(tables.map(({ rows, columns }) => rows.length * (columns.length + 1))),
});

async function loadTables({ records, home, homeId }: Session): Promise<Table[]> {
  const key = home.tables.map(({ hash }) => hash).join();
  const known = tableCache.get(key);
  if (known) return known;
  const tables = await Promise.all(home.tables.map(({ hash: _, ...name }) => records.table(homeId, name)));
  const found = present(tables);
  tableCache.set(key, found);
  return found;
}

/** In a thread, a copy of a character is secret for as long as its original is. */
export function withParentsSecrets(session: Session, state: State): State {
  const parents = secretOnly(session.parentsCharacters);
  return parents.length > 0
    ? { ...state, characters: state.characters.map((one) => followParent(one, parents)) }
    : state;
}

/** Of the latest fights, with so many characters in all. */
const MOST_FIGHTERS_KEPT = 2000;

/** By channel id. What was worked out from a state lasts as long as that object, so the next request gets the same one. */
const lastStates = new LRUCache<string, State>({
  maxSize: MOST_FIGHTERS_KEPT,
  sizeCalculation: ({ characters }) => 1 + characters.length,
});

function isSameList(one: readonly unknown[], other: readonly unknown[]): boolean {
  return one.length === other.length && one.every((item, index) => item === other[index]);
}

/** Nothing changes in place, so states are the same if their parts are the very same objects. */
function partsOf(state: State): unknown[] {
  const { rules, clock, settings, gms, tables, characters, elsewhere } = state;
  return [
    rules,
    clock,
    settings,
    gms,
    tables,
    ...Object.values(progressOf(state)),
    ...characters,
    ...elsewhere,
  ];
}

function keepState({ channelId }: Session, state: State): State {
  if (state.fight) lastStates.set(channelId, state);
  else lastStates.delete(channelId);
  return state;
}

/** `rules` is for editing characters of another rule set than the one in play. */
export async function loadState(session: Session, rules = session.rules): Promise<State> {
  const { game, clock, settings } = session.channel;
  const all = session.characters;
  const state = withParentsSecrets(session, {
    rules,
    clock,
    settings: settings[rules.name] ?? NO_SETTINGS,
    gms: session.home.gms,
    characters: all.filter((character) => character.rules === rules.name),
    elsewhere: all.filter((character) => character.rules !== rules.name),
    tables: await loadTables(session),
    ...progressOf(game && rules === session.rules ? game : { round: 1 }),
  });
  const last = lastStates.get(session.channelId);
  return last && isSameList(partsOf(last), partsOf(state)) ? last : keepState(session, state);
}

export function saveState(session: Session, before: State, after: State): void {
  const { characters, elsewhere } = after;
  if (characters !== before.characters)
    session.characters = elsewhere.length > 0 ? [...characters, ...elsewhere].sort(byName) : characters;
  session.channel.clock = Math.max(session.channel.clock, after.clock);
  const [was, is] = [Object.values(progressOf(before)), Object.values(progressOf(after))];
  if (!isSameList(was, is)) Object.assign(liveGame(session), progressOf(after));
  keepState(session, after);
}

type Details = Pick<StoredStep, "cause" | "title" | "private" | "linesBefore" | "corrects">;

export function appendStep(session: Session, game: Game, step: Step, details: Details): void {
  const { by, intent, numbers, events, before } = step;
  game.steps += 1;
  const position = game.steps;
  const hasButton = intent.type === "move" && details.cause === undefined && !details.private;
  if (hasButton) game.moves = (game.moves ?? 0) + 1;
  const context = { clock: before.clock, settings: before.settings, gms: before.gms };
  const snapshot = snapshotAt(game, position) === position ? snapshotOf(before) : undefined;
  const stored = {
    position,
    by,
    intent,
    numbers,
    events: events.filter(isChange),
    context,
    before: snapshot,
    secretIds: session.isThread ? secretOnly(before.characters).map(({ id }) => id) : undefined,
    move: hasButton ? game.moves : undefined,
    ...details,
  };
  session.steps.push({ ordinal: game.ordinal, step: stored });
}
