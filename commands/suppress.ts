import { actionCommand } from "./support/action-command.js";
import type { Command } from "./support/command.js";
import { actionOptions } from "./support/options.js";

export const suppress: Command = actionCommand(
  "suppress",
  "Sweep an area with fire",
  actionOptions.omit({ shots: true, adjacent: true }),
);
