import type { Size } from "@formicary/engine";
import { CannotGenerate, generateMap, MAP_STYLES, type MapStyle, writeMap } from "@formicary/mapkit";
import { LIMITS } from "@formicary/protocol";
import { type Command, InvalidArgumentError } from "commander";
import { BadInput } from "../bad-input.ts";
import { choiceIn, parseSeed, wholeNumber } from "../flags.ts";
import { printText } from "../terminal.ts";

const EXAMPLES = `
Examples:
  formicary map generate --players 2 > duel.json
  formicary map generate --players 5 --style islands --seed 12 --size 240x200 > isles.json`;

interface Flags {
  players: number;
  seed?: number;
  style?: MapStyle;
  size?: Size;
}

export function addGenerateCommand(map: Command): void {
  map
    .command("generate")
    .description("print a new map with fair starts")
    .requiredOption(
      "--players <N>",
      `how many starts, from 1 to ${LIMITS.players}`,
      wholeNumber(1, LIMITS.players),
    )
    .option("--seed <N>", "another seed gives another map (default: 1)", parseSeed)
    .option("--style <NAME>", `${MAP_STYLES.join(", ")} (default: meadow)`, (text) =>
      choiceIn(text, MAP_STYLES, "styles"),
    )
    .option("--size <WxH>", "the surface, in cells (default: to suit the players)", parseSize)
    .addHelpText("after", EXAMPLES)
    .action(generate);
}

function generate({ size, ...request }: Flags): void {
  try {
    printText(writeMap(generateMap({ ...request, ...size })));
  } catch (error) {
    throw error instanceof CannotGenerate ? new BadInput(`error: ${error.message}`) : error;
  }
}

function parseSize(text: string): Size {
  const sides = /^(\d+)\s*[x×]\s*(\d+)$/i.exec(text.trim());
  if (!sides)
    throw new InvalidArgumentError("Write the width and the height with an x between, such as 160x120.");
  return { width: Number(sides[1]), height: Number(sides[2]) };
}
