import * as z from "zod";
import { actionCommand } from "./support/action-command.js";
import type { Command } from "./support/command.js";
import { option, ruleOption, ruleOptions } from "./support/options.js";

export const cover: Command = actionCommand(
  "cover",
  "Take or leave cover, under fire or not",
  z.object({
    cover: ruleOption("The cover to take, or none to leave it"),
    fire: ruleOption("Who is firing at you: none, single or several"),
    difficulty: ruleOption("How hard the move would be without that fire"),
    skill: option.skill,
    ...ruleOptions,
  }),
);
