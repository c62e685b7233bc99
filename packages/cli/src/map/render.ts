import { extname } from "node:path";
import { counted, drawMap, drawNest, type Picture } from "@formicary/mapkit";
import type { ColonyMap } from "@formicary/protocol/colony";
import { createWorld } from "@formicary/sim";
import type { Command } from "commander";
import { BadInput } from "../bad-input.ts";
import { wholeNumber } from "../flags.ts";
import { openMap } from "../open-map.ts";
import { checkOutput, writeStored } from "../stored-files.ts";
import { printNote } from "../terminal.ts";

const EXAMPLES = `
Examples:
  formicary map render duel --out duel.png
  formicary map render rock-garden --nest 0 --pixels 600 --out nest.svg`;

interface Flags {
  out: string;
  pixels: number;
  nest?: number;
}

export function addRenderCommand(map: Command): void {
  map
    .command("render")
    .description("draw a map as a picture")
    .argument("<MAP>", "a map file, or the name of a shipped map")
    .requiredOption("--out <FILE>", "the picture to write: a .png, or an .svg")
    .option("--pixels <N>", "the length of its longer side", wholeNumber(16, 4096), 1024)
    .option("--nest <N>", "draw this colony's nest, counting from 0, and not the surface", wholeNumber(0, 63))
    .addHelpText("after", EXAMPLES)
    .action(render);
}

async function render(argument: string, { out, pixels, nest }: Flags): Promise<void> {
  const ending = extname(out).toLowerCase();
  if (![".png", ".svg", ""].includes(ending)) {
    throw new BadInput(
      `${out}: error: A picture cannot be written as ${ending}. End the name in .png or .svg.`,
    );
  }
  await checkOutput("--out", out, [argument]);
  const map = await openMap(argument, nest === undefined ? undefined : "colony");
  const picture = nest === undefined ? drawMap(map, pixels) : nestOf(map as ColonyMap, nest, pixels);
  const { pngOf } = await import("@formicary/mapkit/png");
  const png = pngOf(picture);
  const failure = await writeStored(out, ending === ".svg" ? svgOf(picture, png) : png);
  if (failure) throw new BadInput(failure);
  printNote(`Wrote ${out}, ${picture.width} x ${picture.height} pixels.`);
}

function nestOf(map: ColonyMap, number: number, pixels: number): Picture {
  const colony = map.colonies.at(number);
  if (!colony) {
    const count = counted(map.colonies.length, "colony", "colonies");
    throw new BadInput(`error: --nest is ${number}, but the map has ${count}. They are counted from 0.`);
  }
  const [{ nest }] = createWorld({ ...map, colonies: [colony] }, map.seed).colonies;
  return drawNest(colony, nest.ground, pixels);
}

function svgOf(picture: Picture, png: Uint8Array): Uint8Array {
  const size = `width="${picture.width}" height="${picture.height}"`;
  const image = `<image ${size} href="data:image/png;base64,${Buffer.from(png).toString("base64")}"/>`;
  return Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" ${size}>${image}</svg>\n`);
}
