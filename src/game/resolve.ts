import { evaluate, type Total } from "../dice/notation/evaluate.js";
import { parseNotation } from "../dice/notation/parse.js";
import { RecordingRoller } from "../dice/roller.js";
import type { DieSource } from "../dice/seed.js";
import type { Plan, Resolved, Resolver, RuleSet } from "../rules/contract.js";
import { ruleSetNamed } from "../rules/index.js";
import type { Verb } from "../rules/scene.js";
import { RecordingShelf } from "../tables/shelf.js";
import type { Shelf } from "../tables/table.js";
import { LIMITS } from "../text/limits.js";
import { sum } from "../text/numbers.js";
import { Refusal } from "../text/refusal.js";
import { grouped } from "../text/words.js";
import type { ActionNumber, Input, Result } from "./log-line.js";

export interface Resolution {
  result: Result;
  roller: RecordingRoller;
  /** One for each scene, unless the dice ran out first. */
  resolved: Resolved[];
  /** Of `/roll`. */
  totals: Total[];
}

export function resolverOf(rules: RuleSet, verb: Verb): Resolver {
  const resolver = rules.resolvers[verb];
  if (resolver) return resolver;
  throw new Refusal(
    `${rules.title} has no rule for /${verb}. Give the attack a mod instead, such as mod:-2 ${verb}.`,
  );
}

/** Few of a group roll their worst, so a group is refused only where its worst case is this many budgets. */
const GROUP_ALLOWANCE = 3;

/** An attack is never cut short, so one that might not fit is refused beforehand. */
export function checkBudget(plans: readonly Plan[]): void {
  const dice = sum(plans.map((plan) => plan.dice));
  if (dice <= LIMITS.dice * GROUP_ALLOWANCE && plans.every((plan) => plan.dice <= LIMITS.dice)) return;
  throw new Refusal(
    `That could take ${grouped(dice)} dice, and an action has ${grouped(LIMITS.dice)}. Split it into smaller actions.`,
  );
}

/** Resolves shooter after shooter, for as long as the next one's dice are sure to fit. */
function resolveInBudget(plans: readonly Plan[], roller: RecordingRoller, shelf: Shelf): Resolved[] {
  checkBudget(plans);
  const resolved: Resolved[] = [];
  for (const plan of plans) {
    if (!roller.reserve(plan.dice)) break;
    resolved.push(plan.resolve(roller, shelf));
  }
  return resolved;
}

export function resolvePlans(
  input: Pick<Input, "rules" | "dice">,
  number: ActionNumber | undefined,
  source: DieSource,
  { plans, shelf }: { plans: readonly Plan[]; shelf: Shelf },
): Resolution {
  const roller = new RecordingRoller(source, input.dice);
  const resolved = resolveInBudget(plans, roller, shelf);
  const outcomes = resolved.map(({ outcome }) => outcome);
  const result: Result = {
    number,
    rules: input.rules,
    rolls: roller.rolls,
    spent: sum(outcomes.map((outcome) => outcome.spent)),
    attacks: outcomes.flatMap((outcome) => outcome.attacks).map((attack) => ({ ...attack })),
    entries: outcomes.flatMap((outcome) => outcome.entries),
    landing: outcomes[0]?.landing,
    percent: outcomes[0]?.percent,
  };
  return { result, roller, resolved, totals: [] };
}

/** Resolves an action from its checked input alone, as `verify` does. */
export function resolveInput(input: Input, number: ActionNumber | undefined, source: DieSource): Resolution {
  if (input.expression === undefined) {
    const rules = ruleSetNamed(input.rules);
    const shelf = new RecordingShelf(input.tables);
    const plans = input.scenes.map((scene) => resolverOf(rules, scene.verb).plan(scene, shelf));
    return resolvePlans(input, number, source, { plans, shelf });
  }
  const notation = parseNotation(input.expression);
  const roller = new RecordingRoller(source, input.dice, notation.dice);
  const totals = evaluate(notation, roller);
  const result = {
    number,
    rules: input.rules,
    rolls: roller.rolls,
    totals: totals.map((total) => total.value),
  };
  return { result, roller, resolved: [], totals };
}
