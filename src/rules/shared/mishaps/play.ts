import { type Roller, rollDice } from "../../../dice/roller.js";
import { spanAt } from "../../../tables/table.js";
import { sum } from "../../../text/numbers.js";
import { capital, faces } from "../../../text/words.js";
import { TESTED, wordBothWays, wordOpenTest, wordWay } from "./describe.js";
import { type Act, type Branches, type Fact, type Fork, passage, type Step, type Test } from "./steps.js";
import { rollText } from "./text-dice.js";

/** What the bot knows that a row may ask about. */
export type Known = Partial<Record<Fact, boolean> & Record<Test["test"], number>>;

/** An act that took effect, and what the dice in its text came to. */
export interface Done extends Act {
  total: number;
}

interface Play {
  known: Known;
  roller: Roller;
  /** Collects the acts that take effect. */
  done: Done[];
  /** Collects the titles that take the place of the row's. */
  titles: string[];
}

/** For a way that is only shown: its dice are rolled, and nothing comes of it. */
function shownOnly(play: Play): Play {
  return { ...play, done: [], titles: [] };
}

function led(lead: string, [first = "", ...rest]: readonly string[]): string[] {
  return [`${lead} ${first}`.trim(), ...rest];
}

function playAct(act: Act, play: Play): string[] {
  const { text, total } = rollText(act, play.roller);
  play.done.push({ ...act, total });
  return [text];
}

function playBranches({ d6 }: Branches, play: Play): string[] {
  const face = play.roller.die("detail", 6);
  return led(`d6 [${face}]:`, playSteps(spanAt(d6, face).steps, play));
}

function playTest(step: Test, play: Play): string[] {
  const needed = play.known[step.test];
  if (needed === undefined) {
    const made = playSteps(step.made, step.assume ? play : shownOnly(play));
    return wordOpenTest(step, made, playSteps(step.failed, shownOnly(play)));
  }
  const dice = rollDice(play.roller, "detail", 3, 6);
  const total = sum(dice);
  const made = total <= 4 || (total <= needed && total < 17);
  const roll = `${capital(TESTED[step.test])} ${needed}: 3d6 ${faces(dice)} = ${total}`;
  return led(`${roll}, ${made ? "made" : "failed"}.`, playSteps(made ? step.made : step.failed, play));
}

function playFork(step: Fork, play: Play): string[] {
  const fact = play.known[step.if];
  if (fact === undefined) {
    return wordBothWays(step.if, playSteps(step.yes, play), playSteps(step.no, shownOnly(play)));
  }
  const way = fact ? "yes" : "no";
  const lines = playSteps(step[way], play);
  const title = step.titles?.[way];
  if (title === undefined) return lines;
  play.titles.push(title);
  return wordWay(step.if, way, lines);
}

function playStep(step: Step, play: Play): string[] {
  if (typeof step === "string") return playAct({ text: step }, play);
  if ("text" in step) return playAct(step, play);
  if ("use" in step) return playSteps(passage(step.use), play);
  if ("test" in step) return playTest(step, play);
  if ("if" in step) return playFork(step, play);
  return playBranches(step, play);
}

function playSteps(steps: readonly Step[], play: Play): string[] {
  return steps.flatMap((step) => playStep(step, play));
}

/** Goes through a row's steps in order, rolling what they call for. */
export function playRow(
  steps: readonly Step[],
  known: Known,
  roller: Roller,
): { lines: string[]; done: Done[]; title: string | undefined } {
  const play: Play = { known, roller, done: [], titles: [] };
  return { lines: playSteps(steps, play), done: play.done, title: play.titles[0] };
}
