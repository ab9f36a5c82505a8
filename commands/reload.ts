import { z } from "zod";
import { actionCommand } from "./support/action-command.js";
import type { Command } from "./support/command.js";
import { option } from "./support/options.js";

const { ammo, rounds, activity, gun, as } = option;

export const reload: Command = actionCommand(
  "reload",
  "Reload a saved gun",
  z.object({ ammo, rounds, activity, gun, with: option.with, as }),
);
