import type { Problem } from "@formicary/protocol";
import { type Court, isOnLeaf, launch, stepCourt } from "@formicary/protocol/pillbug";
import { type Line, linesOf, Mistake, MOST_TICKS } from "./lines.ts";
import { printPosition, readPosition } from "./position.ts";

export const PILLBUG_TEXT_BYTES = 1024 * 1024;

const isInput = ({ word }: Line): boolean => word === "steer" || word === "serve" || word === "run";

/** From a position and its inputs, the lines of the later position, or else the first mistake. */
export function simulatePillbug(text: string): string[] | Problem {
  try {
    const lines = linesOf(text);
    checkOrder(lines);
    const court = readPosition(lines.filter((line) => !isInput(line)));
    for (const input of lines.filter(isInput)) take(court, input);
    return printPosition(court);
  } catch (error) {
    if (error instanceof Mistake) return { path: "", line: error.line, message: error.message };
    throw error;
  }
}

function checkOrder(lines: readonly Line[]): void {
  if (lines.length === 0)
    throw new Mistake(0, 'There is no game here. The shortest is "serve", then "run 30".');
  let ticks = 0;
  let hasBegun = false;
  for (const line of lines) {
    const { word, number, values } = line;
    if (hasBegun && !isInput(line))
      throw new Mistake(number, `"${word}" is part of the position. Move it above every "serve" and "run".`);
    hasBegun ||= word === "serve" || word === "run";
    if (word === "run") ticks += Number(values[0]);
    if (ticks > MOST_TICKS)
      throw new Mistake(
        number,
        `The runs pass the limit of ${MOST_TICKS} ticks. Feed the output back in for more.`,
      );
  }
}

function take(court: Court, { word, values }: Line): void {
  const value = Number(values[0]) | 0;
  if (court.status !== "playing") return;
  if (word === "steer") court.aim = value;
  else if (word === "run") for (let tick = 0; tick < value; tick++) stepCourt(court);
  else if (isOnLeaf(court)) {
    // With no wind-up, which is only there for the network.
    court.rest = 0;
    launch(court);
  }
}
