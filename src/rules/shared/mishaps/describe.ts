import { writeSpan } from "../../../tables/table.js";
import { type Fact, passage, type Step, type Test } from "./steps.js";

export const TESTED: Record<Test["test"], string> = { dx: "DX", skill: "weapon skill" };

const WAYS: Record<Fact, { yes: string; no: string }> = {
  clip: { yes: "With a clip", no: "With no clip" },
  automatic: { yes: "Automatic or semi-automatic", no: "Single-shot" },
  aiming: { yes: "If aiming", no: "If not aiming" },
  limb: { yes: "To a limb", no: "To the torso" },
  impaling: { yes: "Impaling", no: "Bullet, cut or crush" },
  choice: { yes: "With 2 or more kinds", no: "With only one kind" },
};

function labelled(label: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : [`${label}: ${lines.join(" ")}`];
}

export function wordWay(fact: Fact, way: "yes" | "no", lines: readonly string[]): string[] {
  return labelled(WAYS[fact][way], lines);
}

export function wordBothWays(fact: Fact, yes: readonly string[], no: readonly string[]): string[] {
  return [...wordWay(fact, "yes", yes), ...wordWay(fact, "no", no)];
}

export function wordOpenTest({ test }: Test, made: readonly string[], failed: readonly string[]): string[] {
  return [...labelled(`Roll ${TESTED[test]}. If made`, made), ...labelled("If failed", failed)];
}

function describeStep(step: Step): string[] {
  if (typeof step === "string") return [step];
  if ("text" in step) return [step.text];
  if ("use" in step) return describe(passage(step.use));
  if ("test" in step) return wordOpenTest(step, describe(step.made), describe(step.failed));
  if ("if" in step) return wordBothWays(step.if, describe(step.yes), describe(step.no));
  return ["Roll 1d6.", ...step.d6.flatMap((way) => labelled(`On ${writeSpan(way)}`, describe(way.steps)))];
}

/** Steps as they would be printed in a book, with nothing rolled. */
export function describe(steps: readonly Step[]): string[] {
  return steps.flatMap(describeStep);
}
