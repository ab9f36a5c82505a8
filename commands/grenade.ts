import { actionCommand } from "./support/action-command.js";
import type { Command } from "./support/command.js";
import { actionOptions } from "./support/options.js";

export const grenade: Command = actionCommand(
  "grenade",
  "Throw or launch a grenade",
  actionOptions.omit({
    gun: true,
    ammo: true,
    rounds: true,
    shots: true,
    activity: true,
    adjacent: true,
    dive: true,
  }),
);
