import { colonyGame } from "@formicary/games";
import { didYouMean, MOST_PROBLEMS, playerNamed, quote, readJsonLines } from "@formicary/mapkit";
import type { Problem } from "@formicary/protocol";
import { type Command, commandSchema } from "@formicary/protocol/colony";
import * as z from "zod";

const lineSchema = z.strictObject({
  tick: z.int().min(0),
  player: z.string().optional(),
  command: commandSchema,
});

export interface TimedCommand {
  line: number;
  /** It is applied once this many ticks have been taken. */
  tick: number;
  /** Only a command for the whole match may have none. */
  player?: string;
  command: Command;
}

/** Checks the form of each line and who sends it. Whether the game accepts a command shows only in play. */
export function readCommandFile(
  source: string | Uint8Array,
  players: readonly string[],
): { commands: TimedCommand[]; errors: Problem[]; warnings: Problem[] } {
  const { lines, errors, warnings } = readJsonLines(source, lineSchema);
  const commands = lines.map(({ line, value }): TimedCommand => {
    const player = value.player && (playerNamed(value.player, players) ?? value.player);
    return { line, ...value, ...(player && { player }) };
  });
  if (lines.length + errors.length === 0) {
    warnings.push({
      path: "",
      line: 1,
      message: "The file holds no commands. Check that it is the right one.",
    });
  }
  const choices = `Use one of the map's: ${players.map(quote).join(", ")}.`;

  // A wrong name is usually wrong on every line, and once is enough to say so.
  const told = new Set<string | undefined>(players);
  for (const { line, player, command } of commands) {
    if (errors.length >= MOST_PROBLEMS) break;
    if (told.has(player) || (player === undefined && colonyGame.isForHost(command))) continue;
    told.add(player);
    const message =
      player === undefined
        ? `This command needs a player. ${choices}`
        : `The map has no player ${quote(player)}. ${didYouMean(player, players) ?? choices}`;
    errors.push({ path: "player", line, message });
  }
  return { commands, errors: errors.sort((first, second) => first.line - second.line), warnings };
}
