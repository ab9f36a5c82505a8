import help from "../../../../data/mishaps/help.json" with { type: "json" };
import type { Topic } from "../../contract.js";
import { readTopics } from "../traits.js";

export { fumbleKind, MISHAP_DICE } from "./kind.js";
export type { Done, Known } from "./play.js";
export { critResolver, fumbleResolver, mishapTablesWith } from "./resolvers.js";
export { type GunFacts, gunFactsOf, type Mishap, type MishapContext, rollMishap } from "./roll.js";

export const mishapTopics: Topic[] = readTopics(help);
