import seedrandom from "seedrandom";
import { describe, expect, test } from "vitest";
import { stateForTactics, tryAction } from "../../src/fight/legal-actions.js";
import { isOver } from "../../src/fight/play-out.js";
import { enemiesOf, turnMembers } from "../../src/fight/turns/fighters.js";
import { stepsOf } from "../../src/forecast/trial.js";
import { readArea } from "../../src/map/grid.js";
import { STOCK_MAPS, stockMap } from "../../src/map/stock.js";
import { drawn, emptyTerrain } from "../../src/map/terrain.js";
import { RULE_SET_NAMES, ruleSetNamed } from "../../src/rules/index.js";
import { chooseStep } from "../../src/tactics/index.js";
import { indexes } from "../../src/text/numbers.js";

/** A fight in memory, between NPCs. `people` are their sheets and sides. */
function fightOf(name, setUp, people) {
  const random = seedrandom(name);
  const source = (_purpose, sides) => 1 + Math.floor(random() * sides);
  const rules = ruleSetNamed(name);
  const fight = {
    state: { rules, round: 1, clock: 0, settings: {}, characters: [], elsewhere: [], gms: [], tables: [] },
    play(intent) {
      const steps = stepsOf(fight.state, intent, source);
      fight.state = steps.at(-1).after;
      return steps;
    },
    /** The steps of so many rounds, or of the whole fight if that is shorter. */
    rounds(count) {
      const steps = [];
      while (!isOver(fight.state) && fight.state.round <= count)
        steps.push(
          ...fight.play(fight.state.fight.turn ? { type: "auto", dice: {} } : { type: "next-round" }),
        );
      return steps;
    },
  };
  const squad = people(rules.kit.stock).map((sheet, index) => ({ ...sheet, name: `N${index}x`, npc: true }));
  fight.play({ type: "prepare", ...setUp });
  fight.play({ type: "load-squad", squad, updates: false });
  fight.play({ type: "start-fight", dice: {} });
  if (fight.state.fight.ready) fight.play({ type: "begin" });
  return fight;
}

const bothSides = (sheets) =>
  ["players", "npcs"].flatMap((side) => sheets.map((sheet) => ({ ...sheet, side })));
const withTraits = (sheet, traits) => ({ ...sheet, traits: { ...sheet.traits, ...traits } });
function firstChoice(state) {
  for (const choice of chooseStep(state, [])) if (choice) return choice;
}

describe.each(RULE_SET_NAMES)("%s", (name) => {
  const terrain = stockMap(STOCK_MAPS[RULE_SET_NAMES.indexOf(name)]);
  const brawl = (setUp) =>
    fightOf(name, setUp, ({ soldier, guard, thug, civilian }) => [
      ...bothSides([
        withTraits(soldier, { "spare-grenades": "2" }),
        guard,
        withTraits(thug, { tactics: "aggressive" }),
      ]),
      { ...civilian, side: "neutral" },
    ]);

  test.each([
    ["on a map", { terrain }],
    ["on the empty field", { range: 12 }],
  ])("a fight %s ends, and no attack endangers anyone but enemies", (_, setUp) => {
    const fight = brawl(setUp);
    const attacks = fight
      .rounds(60)
      .filter(
        ({ by, intent }) =>
          !by.isGm && ["shoot", "burst", "suppress", "grenade", "strike"].includes(intent.verb),
      );
    expect(isOver(fight.state)).toBe(true);
    expect(attacks.length).toBeGreaterThan(1);
    for (const { before, intent } of attacks) {
      const { endangers, target } = tryAction(stateForTactics(before), intent);
      const shooter = before.characters.find(({ id }) => id === intent.actors[0].id);
      expect(endangers).toEqual([]);
      expect(enemiesOf(before, shooter).map(({ id }) => id)).toContain(target.id);
    }
  });

  test("a copy of a state gives the same choice, whatever secrets it is given", () => {
    const states = brawl({ terrain })
      .rounds(2)
      .map(({ before }) => before)
      .filter((state) => turnMembers(state).length > 0);
    expect(states.length).toBeGreaterThan(5);
    for (const state of states) {
      const copy = { ...structuredClone({ ...state, rules: undefined }), rules: state.rules };
      const [member] = turnMembers(copy);
      const place = { x: member.fighting.place?.x + copy.fight.scale, y: member.fighting.place?.y };
      const lurker = {
        ...member,
        id: "99",
        name: "Lurker",
        secret: true,
        fighting: { ...member.fighting, side: "lurkers", place },
      };
      const jam = { text: "jammed", kind: "jam", blocks: true, secret: true };
      const jammed = copy.characters.map((one) => ({
        ...one,
        guns: one.guns.map((gun) => ({ ...gun, conditions: [...gun.conditions, jam] })),
      }));
      expect(firstChoice({ ...copy, characters: [...jammed, lurker] })).toEqual(firstChoice(state));
    }
  });

  test("in sealed rooms, the bot stops after a round", () => {
    const sealed = drawn(emptyTerrain(12, 6), readArea("F1-F6"), "wall");
    const squares = [1, 10].map((column) => ({ column, row: 2 }));
    const fight = fightOf(name, { terrain: sealed }, ({ guard }) =>
      bothSides([guard]).map((sheet, index) => ({ ...sheet, square: squares[index] })),
    );
    const steps = fight.play({ type: "set-npcs", npcs: "bot" });
    expect(fight.state.round).toBe(3);
    expect(steps.filter(({ intent }) => intent.type === "act")).toEqual([]);
  });

  test("with empty guns, they come to blows", () => {
    const fight = fightOf(name, { range: 6 }, ({ thug }) => bothSides([thug]));
    const emptied = (one) => ({ ...one, guns: one.guns.map((gun) => ({ ...gun, loaded: 0, spare: 0 })) });
    fight.state = { ...fight.state, characters: fight.state.characters.map(emptied) };
    expect(fight.rounds(5).map(({ automatic }) => automatic?.did)).toContain("strike");
  });
});

test("sides that can't hurt each other give the turn back", () => {
  const fight = fightOf("traveller", { range: 10 }, ({ thug }) =>
    bothSides([withTraits(thug, { armor: "20", covers: "head torso arms legs" })]),
  );
  expect(fight.play({ type: "set-npcs", npcs: "bot" }).length).toBeLessThan(12);
  expect([fight.state.round, isOver(fight.state)]).toEqual([3, false]);
});

test("with 200 fighters, one request plays a bounded number of steps", () => {
  const fight = fightOf("traveller", { range: 40 }, ({ thug }) => bothSides(indexes(100).map(() => thug)));
  const steps = fight.play({ type: "set-npcs", npcs: "bot" });
  expect(steps.length).toBeGreaterThan(10);
  expect(steps.length).toBeLessThan(30);
});
