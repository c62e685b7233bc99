import { solveAll, solveCode } from "@formicary/games";
import { MODES, SETTINGS, type Settings } from "@formicary/protocol/scentbreaker";
import { type Command, Option } from "commander";
import { BadInput } from "../bad-input.ts";
import { parseSeed, wholeNumber } from "../flags.ts";
import { printJson, printResult } from "../terminal.ts";
import type { PlayFlags } from "./seat.ts";
import { codeHelp, codeIn, keysOf } from "./typing.ts";

/** Beyond this, playing every code takes minutes. */
const MOST_CODES_PLAYED = 50_000;

const EXAMPLES = `
Examples:
  formicary scentbreaker                      practise, offline
  formicary scentbreaker --length 5 --scents 8 --attempts 12
  formicary scentbreaker --mode computer      watch the solver
  formicary scentbreaker --mode knockout --players Ann,Ben,Cy
  formicary scentbreaker --url http://127.0.0.1:3000 --mode ranked --name Ann
  formicary scentbreaker --url http://127.0.0.1:3000/m/ID     join a race or a knockout
  formicary scentbreaker --resume CODE
  formicary scentbreaker solve --all --json`;

function setting(name: keyof Settings, meaning: string): Option {
  const { least, usual, most } = SETTINGS[name];
  return new Option(`--${name} <N>`, `${meaning}, from ${least} to ${most}`)
    .argParser(wholeNumber(least, most))
    .default(usual);
}

export function addScentbreakerCommands(program: Command): void {
  const game = program
    .command("scentbreaker")
    .description("work out a guard's scent")
    .addHelpText("after", EXAMPLES);
  const sized = (command: Command): Command =>
    command
      .addOption(setting("length", "scents in a code"))
      .addOption(setting("scents", "scents to choose from"))
      .addHelpText("after", EXAMPLES);
  const settings = ["length", "scents", "attempts", "mode", "players", "seed"];

  sized(game.command("play", { isDefault: true }))
    .description("play in the terminal, offline or against a server")
    .addOption(setting("attempts", "guesses allowed"))
    .addOption(new Option("--mode <MODE>", "ranked and race need --url").choices(MODES).default("practice"))
    .option("--players <NAMES>", "of a race or a knockout, with commas between", (text) => text.split(","))
    .option("--seed <N>", "in practice, the code follows from it", parseSeed)
    .addOption(new Option("--resume <CODE>", "go on from a resume code").conflicts(settings))
    .option("--url <URL>", "a server, or the link to a match on one")
    .option("--name <NAME>", "what others, and the scoreboard, call you")
    .addOption(
      new Option("--key <KEY>", "owns a ranked game, and is needed to resume it").env("FORMICARY_KEY"),
    )
    .addOption(new Option("--password <TEXT>", "the server's, if it has one").env("FORMICARY_PASSWORD"))
    .action(async (flags: PlayFlags) => (await import("./play.ts")).play(flags));

  sized(game.command("solve"))
    .description("have the solver crack one code, or all of them")
    .argument("[CODE]", "such as 3456")
    .option("--all", "play every code, and total the guesses")
    .option("--json", "print the result as JSON")
    .action(solve);
}

function solve(typed: string | undefined, flags: Settings & { all?: boolean; json?: boolean }): void {
  const { length, scents, all, json } = flags;
  if ((typed === undefined) !== (all === true))
    throw new BadInput("error: Give either a CODE, such as 3456, or --all.");
  if (typed !== undefined) {
    const code = codeIn(typed, flags);
    if (!code) throw new BadInput(`error: That is not a code. ${codeHelp(flags)}`);
    const turns = solveCode(flags, code).map((turn) => ({ ...turn, guess: keysOf(turn.guess) }));
    if (json) printJson({ turns });
    else
      printResult(
        ...turns.map(({ guess, exact, misplaced }) => `${guess}  ${exact} in place, ${misplaced} misplaced`),
      );
    return;
  }
  if (scents ** length > MOST_CODES_PLAYED) {
    const cause = `There are ${scents ** length} codes, past the limit of ${MOST_CODES_PLAYED} for --all.`;
    throw new BadInput(`error: ${cause} Lower --length or --scents, or give one CODE.`);
  }
  const totals = solveAll(flags);
  const { codes, totalGuesses, worst } = totals;
  if (json) printJson(totals);
  else
    printResult(
      `${codes} codes took ${totalGuesses} guesses: ${(totalGuesses / codes).toFixed(3)} each, and ${worst} at worst.`,
    );
}
