import { expect, test } from "vitest";
import { BUILT_IN_MISHAP_DICE } from "../../../src/rules/rolemaster/trigger.js";
import { fumbleKind, rollMishap } from "../../../src/rules/shared/mishaps/index.js";
import { EMPTY_SHELF } from "../../../src/tables/table.js";
import { scene } from "../../support/rules.js";
import { openTable } from "../../support/table.js";

test.each(["/shoot mode:double", "/burst", "/suppress"])("the largest group can %s", async (command) => {
  const table = await openTable(
    "/game start rules:rolemaster seed:group",
    "/char rolemaster name:G count:25 npc:true",
  );
  const { result } = await table.ok(`${command} as:G target:A`);
  expect(new Set(result.attacks.map(({ shooter }) => shooter)).size).toBe(25);
});

test.each(["firearm", "black-powder"])("every row of the %s table keeps to the dice set aside", (name) => {
  const { from: least, rows } = fumbleKind.builtIn(name);
  for (const row of rows) {
    for (const face of [1, 2, 3, 4, 5, 6]) {
      let rolled = 0;
      const die = (purpose, sides) => {
        rolled += 1;
        return purpose === "table" ? 1 : Math.min(face, sides);
      };
      const context = { scene: scene("shoot"), modifiers: [{ label: "pick", value: row.from - least }] };
      rollMishap(name, context, { die, canRollMore: () => true }, EMPTY_SHELF);
      expect(rolled).toBeLessThanOrEqual(BUILT_IN_MISHAP_DICE);
    }
  }
});
