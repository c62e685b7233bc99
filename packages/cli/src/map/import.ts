import { readFileSync, statSync } from "node:fs";
import { dirname, parse, resolve } from "node:path";
import { readInput } from "@formicary/lab";
import { LAYER_MEANINGS, type LayerChoice, writeMap } from "@formicary/mapkit";
import { LIMITS } from "@formicary/protocol";
import { type Command, InvalidArgumentError } from "commander";
import { acceptInput } from "../bad-input.ts";
import { choiceIn, numberOf } from "../flags.ts";
import { acceptMap } from "../open-map.ts";
import { printText } from "../terminal.ts";

interface Site {
  x: number;
  y: number;
}

interface ImportFlags {
  layer?: LayerChoice[];
  colony?: Site[];
}

const EXAMPLES = `
Layers, objects and tiles named or classed rock, water, grass, food or colony need no flags.

Examples:
  formicary map import level.tmj > level.json
  formicary map import level.tmj --layer Walls=rock --layer "Deep sea=water" --colony 12,8 > level.json`;

export function addImportCommand(map: Command): void {
  map
    .command("import")
    .description("print a map made from one of the Tiled editor's")
    .argument("<FILE>", "a Tiled map in JSON (.tmj or .json)")
    .option(
      "--layer <NAME=KIND>",
      `read a layer or group as ${LAYER_MEANINGS.join(", ")}; repeatable`,
      collectLayer,
    )
    .option("--colony <X,Y>", "add a colony on this cell of the printed map; repeatable", collectColony)
    .addHelpText("after", EXAMPLES)
    .action(importMap);
}

async function importMap(file: string, { layer, colony }: ImportFlags): Promise<void> {
  const input = acceptInput(file, await readInput(file));
  const { importTiled } = await import("@formicary/mapkit/tiled");
  const imported = importTiled(input, {
    name: parse(file).name,
    layers: layer,
    colonies: colony,
    readLinked: (path) => readLinked(resolve(dirname(file), path.replaceAll("\\", "/"))),
  });
  printText(writeMap(acceptMap(file, imported)));
}

/** The map may be a stranger's, and name a device or a pipe that would never end. */
function readLinked(path: string): Uint8Array | undefined {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) return undefined;
    // The import refuses it by its length alone.
    if (stats.size > LIMITS.mapBytes) return new Uint8Array(LIMITS.mapBytes + 1);
    return stats.size === 0 ? new Uint8Array() : readFileSync(path);
  } catch {
    return undefined;
  }
}

/** A layer's name may hold "=", but no kind does. */
function collectLayer(text: string, earlier: LayerChoice[] = []): LayerChoice[] {
  const split = text.lastIndexOf("=");
  if (split < 0)
    throw new InvalidArgumentError("Write one NAME=KIND, such as Walls=rock, and repeat the flag for more.");
  return [
    ...earlier,
    { name: text.slice(0, split), meaning: choiceIn(text.slice(split + 1), LAYER_MEANINGS, "kinds") },
  ];
}

function collectColony(text: string, earlier: Site[] = []): Site[] {
  const [x, y, ...rest] = text.split(",").map(numberOf);
  if (Number.isSafeInteger(x) && Number.isSafeInteger(y) && rest.length === 0) return [...earlier, { x, y }];
  throw new InvalidArgumentError(
    "Write two whole numbers, such as 12,8. They count cells from 0,0 at the top left of the printed map.",
  );
}
