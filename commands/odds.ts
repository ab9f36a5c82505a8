import { prepareOdds } from "../src/game/actions/odds.js";
import { compare } from "../src/odds/compare.js";
import { type Command, handler } from "./support/command.js";
import { actionOptions } from "./support/options.js";
import { actionSuggesters } from "./support/suggesters.js";

export const odds: Command = {
  name: "odds",
  ...handler({
    description: "Compare the ways to fire, without rolling",
    options: actionOptions.omit({ dive: true, dice: true, note: true, hidden: true }),
    suggest: actionSuggesters("shoot", "burst"),
    async run(call, _options, typed) {
      const comparison = await call.read((session) => prepareOdds(session, typed));
      call.request.expectDelay("private");
      const { odds, reply } = await compare(comparison);
      return { reply, private: true, result: { rules: comparison.rules.name, rolls: [], odds } };
    },
  }),
};
