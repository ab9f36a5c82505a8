import farmhouse from "../../data/maps/farmhouse.json" with { type: "json" };
import saloon from "../../data/maps/saloon.json" with { type: "json" };
import starship from "../../data/maps/starship.json" with { type: "json" };
import street from "../../data/maps/street.json" with { type: "json" };
import trench from "../../data/maps/trench.json" with { type: "json" };
import warehouse from "../../data/maps/warehouse.json" with { type: "json" };
import { itemAt } from "../text/numbers.js";
import { Refusal } from "../text/refusal.js";
import { listed, quoted } from "../text/words.js";
import type { Terrain } from "./legend.js";

const MAPS = new Map<string, Terrain>(
  Object.entries({ warehouse, street, saloon, trench, starship, farmhouse }).map(([name, squares]) => [
    name,
    { columns: itemAt(squares, 0).length, rows: squares.length, squares, walls: "", doors: [] },
  ]),
);

export const STOCK_MAPS: readonly string[] = [...MAPS.keys()];

export function stockMap(name: string): Terrain {
  const terrain = MAPS.get(name.trim().toLowerCase());
  if (terrain) return terrain;
  throw new Refusal(`There is no map ${quoted(name)}. Choose ${listed(STOCK_MAPS, "or")}.`);
}
