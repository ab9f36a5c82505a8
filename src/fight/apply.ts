// The only place where anything changes.

import { forgetting } from "./action/memory.js";
import { applyToCharacter } from "./apply-character.js";
import { afterRoundEnds, applyToFight } from "./apply-fight.js";
import type { Character } from "./character.js";
import type { Event } from "./events.js";
import { isChange } from "./events.js";
import { byName } from "./members.js";
import { afterChoice, characterWithId, type State } from "./state.js";

function changing(state: State, id: string, change: (character: Character) => Character): State {
  const index = state.characters.findIndex((character) => character.id === id);
  const character = state.characters[index];
  return character ? { ...state, characters: state.characters.with(index, change(character)) } : state;
}

function save(state: State, character: Character): State {
  const others = state.characters.filter(({ id }) => id !== character.id);
  const clock = Math.max(state.clock, Number(character.id));
  return { ...state, clock, characters: [...others, character].sort(byName) };
}

function remove(state: State, id: string): State {
  const gone = characterWithId(state, id);
  const others = state.characters.filter((character) => character !== gone);
  return { ...state, characters: gone ? others.map((other) => forgetting(other, gone)) : others };
}

function applyOne(state: State, event: Event): State {
  if (!isChange(event)) return state;
  switch (event.type) {
    case "saved":
      return save(state, event.character);
    case "removed":
      return remove(state, event.id);
    case "taken-up": {
      const clock = state.clock + 1;
      return changing({ ...state, clock }, event.id, (character) => ({ ...character, used: clock }));
    }
    case "hits-noted": {
      const { [event.user]: _, ...others } = state.lastHits ?? {};
      return { ...state, lastHits: event.hit.length > 0 ? { ...others, [event.user]: event.hit } : others };
    }
    case "chose":
      return afterChoice(state, applyToFight(state, event));
    case "round-started":
      return { ...state, round: event.round, fight: state.fight && afterRoundEnds(state.fight, event.round) };
    default:
      if (!("id" in event)) return applyToFight(state, event);
      return changing(state, event.id, (character) => applyToCharacter(state, character, event));
  }
}

export function apply(state: State, events: readonly Event[]): State {
  return events.reduce(applyOne, state);
}

/** For deciding in steps, where each depends on those before it. */
export class StateBuilder {
  state: State;
  readonly events: Event[] = [];

  constructor(state: State) {
    this.state = state;
  }

  add(...events: Event[]): void {
    this.events.push(...events);
    this.state = apply(this.state, events);
  }
}
