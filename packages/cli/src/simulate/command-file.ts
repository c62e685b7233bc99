import { readCommandFile, type TimedCommand } from "@formicary/lab";
import type { Problem } from "@formicary/protocol";
import { acceptInput, BadInput, problemLines } from "../bad-input.ts";
import { printNote } from "../terminal.ts";

export function acceptCommands(path: string, input: Uint8Array | Problem, players: string[]): TimedCommand[] {
  const { commands, errors, warnings } = readCommandFile(acceptInput(path, input), players);
  printNote(...problemLines(path, "warning", warnings));
  if (errors.length > 0) throw new BadInput(...problemLines(path, "error", errors));
  return commands;
}

export function warnOfUnapplied(
  path: string,
  commands: TimedCommand[],
  firstTick: number,
  lastTick: number,
): void {
  const problems = commands
    .filter(({ tick }) => tick < firstTick || tick > lastTick)
    .map(({ line, tick }) => ({
      path: "tick",
      line,
      message:
        tick < firstTick
          ? `The save is past tick ${tick}, so this command was not applied now. Ticks count from the start of the game.`
          : `The run ended at tick ${lastTick}, so this command for tick ${tick} was not applied. Run for longer, or send it sooner.`,
    }));
  for (const line of problemLines(path, "warning", problems)) printNote(line);
}
