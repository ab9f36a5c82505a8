import { critResolver, fumbleResolver } from "../../../src/rules/shared/mishaps/index.js";
import { resolveWith, scene } from "../../support/rules.js";

/** A rule set that applies nothing of its own. */
export function plainRules(options) {
  return {
    purposes: ["table", "detail"],
    resolvers: { fumble: fumbleResolver(options), crit: critResolver() },
  };
}

export function fumble(table, dice, { options, shelf, ...more } = {}) {
  return resolveWith(plainRules(options), scene("fumble", { shot: { table }, ...more }), dice, shelf);
}

export const gunConditions = ({ effects }) => effects.map((effect) => effect.condition);
