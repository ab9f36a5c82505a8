import * as z from "zod";
import { nextRound } from "../src/game/roster/round.js";
import { type Command, handler } from "./support/command.js";

export const round: Command = {
  name: "round",
  ...handler({
    description: "Start the next round: wounds bleed and conditions run out",
    options: z.object({}),
    run: (call) => call.change(nextRound),
  }),
};
