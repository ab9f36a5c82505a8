// A card saves work in two ways, and neither may change what it offers.
import seedrandom from "seedrandom";
import { describe, expect, test } from "vitest";
import { fieldsOf } from "../../src/fields/fields.js";
import { ATTACKING, legalActions, stateForTactics, tryAction } from "../../src/fight/legal-actions.js";
import { beforeChoice } from "../../src/fight/state.js";
import { stockEncounter } from "../../src/fight/stock-encounters.js";
import { givenOnce, plainAttack } from "../../src/fight/turns/card-acts.js";
import { enemiesOf, turnMembers } from "../../src/fight/turns/fighters.js";
import { canPay } from "../../src/fight/turns/spending.js";
import { stateAfter, stepsOf, withStandIns } from "../../src/forecast/trial.js";
import { RULE_SETS } from "../../src/rules/index.js";
import { Refusal } from "../../src/text/refusal.js";

const EMPTY = { round: 1, clock: 0, characters: [], elsewhere: [], settings: {}, gms: [], tables: [] };
const TURNS = 8;

const random = seedrandom.alea("shortcuts");
const source = (_purpose, sides) => 1 + Math.floor(random() * sides);

/** Every state in which someone has the turn, while the bot plays the start of a stock encounter. */
function statesOfFight(rules) {
  const encounter = stockEncounter(rules, "saloon");
  const posted = stateAfter({ ...EMPTY, rules }, { type: "start-fight", encounter, dice: {} }, source);
  const states = [stateAfter(withStandIns(posted, 4, source), { type: "begin" }, source)];
  for (let turn = 0; turn < TURNS && states.at(-1).fight?.turn; turn++) {
    const intent = states.at(-1).fight.pendingSuppression
      ? { type: "answer", dives: true, forAll: true }
      : { type: "auto", dice: {} };
    states.push(...stepsOf(states.at(-1), intent, source).map(({ after }) => after));
  }
  return states.filter((state) => turnMembers(state).length > 0);
}

/** The plain attack, and one for each listed value of each of its traits. */
function waysToAttack(state, member, verb) {
  const plain = plainAttack(state, [member], verb, undefined);
  const ways = [...fieldsOf(state.rules.resolvers[verb].shot)].flatMap(([name, { kind }]) =>
    (kind.suggestions ?? []).map((text) => ({ ...plain, given: givenOnce({ [name]: text }) })),
  );
  return [plain, ...ways];
}

describe.each(RULE_SETS)("$name", (rules) => {
  test("no way to attack is legal for someone who can't pay for the usual one", () => {
    const unaffordable = statesOfFight(rules)
      .map(stateForTactics)
      .flatMap((state) => {
        const [member] = turnMembers(state);
        const verbs = ATTACKING.filter((verb) => !canPay(state, member, verb));
        return verbs.flatMap((verb) => waysToAttack(state, member, verb)).map((act) => ({ state, act }));
      });
    const legal = unaffordable.filter(({ state, act }) => !(tryAction(state, act) instanceof Refusal));
    expect(legal.map(({ act }) => act)).toEqual([]);
    expect(unaffordable.length).toBeGreaterThan(50);
  });

  test("choosing a target changes nothing about the actions against that target", () => {
    const [state] = statesOfFight(rules);
    const members = turnMembers(state);
    const target = enemiesOf(state, members[0]).at(-1);
    const chosen = stateAfter(state, { type: "choose", target: target.name }, source);
    const actionsIn = (one) => legalActions(stateForTactics(one), members, { target });
    expect(beforeChoice(chosen)).toBe(state);
    expect(actionsIn(chosen)).toEqual(actionsIn(state));
  });
});
