import type { RuleSet } from "../../rules/contract.js";
import type { Condition } from "../../rules/scene.js";
import { present } from "../../text/words.js";
import type { Answer } from "../answer.js";
import { footerOf } from "../games.js";
import type { Character, Gun } from "../model.js";
import type { Session } from "../session.js";
import { Cast } from "./cast.js";
import { inTheOpen, wordCondition, wordStanding } from "./conditions.js";
import { wordRounds } from "./sheets.js";

export type View = "players" | "gm";

function shown(conditions: readonly Condition[], view: View): readonly Condition[] {
  return view === "gm" ? conditions : inTheOpen(conditions);
}

function wordGun(rules: RuleSet, gun: Gun, view: View, figures: boolean): string {
  const faults = shown(gun.conditions, view).map(wordCondition);
  return [figures ? wordRounds(rules, gun) : gun.name, ...faults].join(", ");
}

/** One line: health, conditions, the gun in hand, and any other gun with a fault. Players get an NPC in words. */
export function wordCharacter(rules: RuleSet, character: Character, view: View): string {
  const figures = view === "gm" || !character.npc;
  const health = rules.health(character.traits, character.wounds);
  const guns = character.guns.filter((gun, index) => index === 0 || shown(gun.conditions, view).length > 0);
  const parts = [
    wordStanding(health, shown(character.conditions, view), figures),
    ...guns.map((gun) => wordGun(rules, gun, view, figures)),
  ];
  return `${character.name}${character.secret ? " (secret)" : ""}: ${parts.join(" · ")}`;
}

export async function status(session: Session, hidden: boolean): Promise<Answer> {
  const { rules, channel } = session;
  const view = hidden && session.isGm ? "gm" : "players";
  const cast = await new Cast(session).load({});
  const characters = cast.visible().filter((character) => hidden || !character.secret);
  const linesOf = (npc: boolean): string[] =>
    characters.filter((one) => one.npc === npc).map((one) => wordCharacter(rules, one, view));
  const gms = session.home.gms.map((gm) => gm.name).join(", ");
  const empty =
    characters.length === 0 && `Nobody is saved yet. Start with /gun ${rules.name} name:Rifle capacity:30`;
  const sections = [linesOf(false), linesOf(true), present([empty, gms && `GM: ${gms}`])].map((lines) => ({
    lines,
  }));
  const title = `Round ${channel.game?.round ?? 1}${view === "gm" ? ", as the GM sees it" : ""}`;
  const footer = channel.game ? footerOf(channel.game, rules) : rules.title;
  return { reply: { title, tone: "plain", sections, footer }, private: hidden };
}
