import {
  type BoardView,
  type Code,
  remarkOn,
  SCENTS,
  type TableFacts,
} from "@formicary/protocol/scentbreaker";
import { harmless } from "../terminal.ts";

const { NO_COLOR, FORCE_COLOR } = process.env;
const IN_COLOUR = !NO_COLOR && (FORCE_COLOR ? FORCE_COLOR !== "0" : process.stdout.isTTY);

function channels(colour: string): string {
  return [1, 3, 5].map((digit) => Number.parseInt(colour.slice(digit, digit + 2), 16)).join(";");
}

/** On its own colour, so that it reads on a dark terminal and a light one alike. */
function peg(scent: number): string {
  const { glyph, key, colour } = SCENTS[scent];
  return IN_COLOUR
    ? `\x1b[48;2;${channels(colour)}m\x1b[38;2;33;23;10m ${glyph} ${key} \x1b[0m`
    : `${glyph}${key}`;
}

function pegs(code: Code): string {
  return code.map(peg).join(" ");
}

export function introduction({ length, scents, attempts }: TableFacts): string[] {
  return [
    `Scentbreaker: the guard's scent is ${length} of these in a row, and any may repeat.`,
    `  ${pegs([...Array(scents).keys()])}`,
    `You have ${attempts} attempts. After each, ● is a scent in its place, and ○ one that belongs elsewhere.`,
    'Type a key for each scent. "stop" gives a resume code, and "resign" gives up.',
    "",
  ];
}

/** All that has happened, each line under a name of its own, so that a player can be told what is new. */
export function account(facts: TableFacts): [name: string, line: string][] {
  const { boards, duels, players, ending } = facts;
  const nameOf = (player: number): string => harmless(players[player]);
  const lines = boards.flatMap((board, place) =>
    boardLines(facts, board, nameOf).map(([name, line]): [string, string] => [`${place} ${name}`, line]),
  );
  for (const [place, { players: pair, winner }] of duels.entries()) {
    if (winner !== undefined)
      lines.push([`duel ${place}`, `${pair.map(nameOf).join(" v ")}: ${nameOf(winner)} wins.`]);
  }
  return ending ? [...lines, ["end", harmless(ending.reason)]] : lines;
}

function boardLines(
  facts: TableFacts,
  board: BoardView,
  nameOf: (player: number) => string,
): [string, string][] {
  const { breaker, maker, state, code, turns } = board;
  const { length, players } = facts;
  const who = players.length > 1 ? `${nameOf(breaker)} ` : "";
  const lines = turns.map(({ guess, exact, misplaced }, turn): [string, string] => {
    const marks = `${"●".repeat(exact)}${"○".repeat(misplaced)}`.padEnd(length, "·");
    const remark =
      players.length > 1
        ? ""
        : `  "${remarkOn({ ...board, state: turn + 1 < turns.length ? "breaking" : state, turns: turns.slice(0, turn + 1) }, facts)}"`;
    return [
      `turn ${turn}`,
      `${who}${String(turn + 1).padStart(2)}  ${guess ? pegs(guess) : "(unseen)"}  ${marks}${remark}`,
    ];
  });
  const isTold = code && (maker === undefined ? breaker === 0 : state === "failed") && state !== "cracked";
  return isTold
    ? [...lines, ["code", `The scent ${state === "breaking" && !facts.ending ? "is" : "was"}  ${pegs(code)}`]]
    : lines;
}

export function promptFor({ boards, players, attempts }: TableFacts, place: number): string {
  const { state, maker = 0, breaker, turns } = boards[place];
  if (state === "making") return harmless(`${players[maker]}, make a scent for ${players[breaker]}: `);
  return harmless(
    `${players.length > 1 ? `${players[breaker]}, guess` : "Guess"} ${turns.length + 1} of ${attempts}: `,
  );
}
