import * as z from "zod";
import json from "../../../../data/rolemaster/house-attack.json" with { type: "json" };
import { makeTable, type Row, type Table } from "../../../tables/table.js";
import { indexes, itemAt } from "../../../text/numbers.js";
import { type AttackCell, writeAttackCell } from "./attack-cell.js";
import { SEVERITIES, TOP_TOTAL } from "./names.js";

/** The totals at which a gun of standard energy first hurts, gives an A and gives an E; and its hits at 150. */
const armorSchema = z.object({
  column: z.string(),
  firstHit: z.int(),
  firstA: z.int(),
  firstE: z.int(),
  mostHits: z.int().positive(),
});
type Armor = z.infer<typeof armorSchema>;

const data = z
  .object({
    energy: z.object({ standard: z.int(), easierPerLevel: z.number(), hitsPerLevel: z.number() }),
    tables: z.record(z.string(), z.object({ levels: z.int().positive() })),
    grenade: z.object({ level: z.int(), easier: z.int() }),
    armor: z.array(armorSchema),
  })
  .parse(json);

/** How much lower than the standard gun's a table's thresholds are, and what its hits are multiplied by. */
interface Power {
  easier: number;
  factor: number;
}

function powerAt(level: number, easier = 0): Power {
  const above = level - data.energy.standard;
  return {
    easier: easier + above * data.energy.easierPerLevel,
    factor: 1 + above * data.energy.hitsPerLevel,
  };
}

function listPowers(): Map<string, Power> {
  const powers = new Map<string, Power>();
  for (const [prefix, { levels }] of Object.entries(data.tables)) {
    for (let level = 1; level <= levels; level += 1) powers.set(`${prefix} ${level}`, powerAt(level));
  }
  // No skill is added to a blast roll, so its table starts lower.
  return powers.set("grenade", powerAt(data.grenade.level, data.grenade.easier));
}

const POWERS = listPowers();

export const ATTACK_TABLES: readonly string[] = [...POWERS.keys()];
export const ARMOR_COLUMNS: readonly string[] = data.armor.map((armor) => armor.column);

/** Hits climb evenly from the first hit to the top total, and severities from A to E. */
function resultAt(total: number, armor: Armor, { easier, factor }: Power): AttackCell {
  const reach = total + easier;
  if (reach < armor.firstHit) return { hits: 0 };
  const share = (reach - armor.firstHit + 1) / (TOP_TOTAL + easier - armor.firstHit + 1);
  const hits = Math.ceil(share * armor.mostHits * factor);
  if (reach < armor.firstA) return { hits };
  const steps = SEVERITIES.length - 1;
  const step = Math.floor((steps * (reach - armor.firstA)) / (armor.firstE - armor.firstA));
  return { hits, severity: itemAt(SEVERITIES, Math.min(step, steps)) };
}

export function buildHouseAttack(name: string): Table | undefined {
  const power = POWERS.get(name);
  if (!power) return undefined;
  const rows: Row[] = [];
  for (const index of indexes(TOP_TOTAL)) {
    const total = index + 1;
    const cells = data.armor.map((armor) => writeAttackCell(resultAt(total, armor, power)));
    const last = rows.at(-1);
    if (last?.cells.join() === cells.join()) last.to = total;
    else rows.push({ from: total, to: total, cells });
  }
  return makeTable({ kind: "attack", name }, ARMOR_COLUMNS, rows);
}
