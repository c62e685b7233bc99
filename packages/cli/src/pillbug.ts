import { PILLBUG_TEXT_BYTES, simulatePillbug } from "@formicary/games";
import { readInput } from "@formicary/lab";
import { textOfFile } from "@formicary/mapkit";
import type { Problem } from "@formicary/protocol";
import type { Command } from "commander";
import { BadInput, problemLines } from "./bad-input.ts";
import { printNote, printResult } from "./terminal.ts";

const EXAMPLES = `
A game is a position and then inputs, one to a line. Any line may be left out.
  mode classic            or waves
  ruleset standard        or plain
  court 13 28             columns and rows, of bricks 1000 wide and 500 high
  leaf 6500               the x of the paddle's middle
  ball 6500 9000 0 -240   x, y, and the velocity for each tick; or "ball leaf"
  row 4 ..123456.....     bricks, by colour
  steer 3000              inputs: steer X, serve, and run TICKS
  run 60

Examples:
  formicary pillbug simulate position.txt
  printf 'serve\\nrun 30\\n' | formicary pillbug simulate`;

export function addPillbugCommands(program: Command): void {
  program
    .command("pillbug")
    .description("test positions of Pillbug")
    .addHelpText("after", EXAMPLES)
    .command("simulate")
    .description("read a game and its inputs as text, and print the later state as text")
    .argument("[FILE]", "without it, or as -, standard input", "-")
    .addHelpText("after", EXAMPLES)
    .action(simulate);
}

async function simulate(file: string): Promise<void> {
  const bytes = file === "-" ? await readStandardInput() : await readInput(file, PILLBUG_TEXT_BYTES);
  const result = bytes instanceof Uint8Array ? simulateBytes(bytes) : bytes;
  if (Array.isArray(result)) printResult(...result);
  else throw new BadInput(...problemLines(file === "-" ? "stdin" : file, "error", [result]));
}

function simulateBytes(bytes: Uint8Array): string[] | Problem {
  if (bytes.length <= PILLBUG_TEXT_BYTES) return simulatePillbug(textOfFile(bytes).text);
  const limit = `${PILLBUG_TEXT_BYTES / 2 ** 20} MB`;
  return { path: "", line: 0, message: `The text is past the size limit of ${limit}. Run it in parts.` };
}

/** No further than it takes to see that it is past the limit. */
async function readStandardInput(): Promise<Uint8Array> {
  if (process.stdin.isTTY) printNote("Type a game, and end it with Ctrl-D. --help shows the format.");
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of process.stdin) {
    chunks.push(chunk);
    length += chunk.length;
    if (length > PILLBUG_TEXT_BYTES) break;
  }
  return Buffer.concat(chunks);
}
