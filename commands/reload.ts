import * as z from "zod";
import { reloadShot } from "../src/rules/shared/reload.js";
import { actionCommand } from "./support/action-command.js";
import type { Command } from "./support/command.js";
import { option } from "./support/options.js";

const { ammo, activity, gun, as } = option;
const { rounds } = reloadShot.shape;

export const reload: Command = actionCommand(
  "reload",
  "Reload a saved gun",
  z.object({ ammo, rounds, activity, gun, with: option.with, as }),
);
