import type { Command } from "commander";
import { addCheckCommand } from "./check.ts";
import { addGenerateCommand } from "./generate.ts";
import { addImportCommand } from "./import.ts";
import { addRenderCommand } from "./render.ts";

const EXAMPLES = `
Examples:
  formicary map check my-map.json
  formicary map generate --players 4 --style maze > maze.json
  formicary map import level.tmj > level.json
  formicary map render duel --out duel.png`;

export function addMapCommands(program: Command): void {
  const map = program.command("map").description("work with map files").addHelpText("after", EXAMPLES);
  addCheckCommand(map);
  addImportCommand(map);
  addGenerateCommand(map);
  addRenderCommand(map);
}
