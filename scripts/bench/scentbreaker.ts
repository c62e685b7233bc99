// How long the solver's moves hold a thread, in a standard game and at the largest settings.
import { below, seededRandom } from "@formicary/engine";
import { SETTINGS, TICKS_PER_SECOND } from "@formicary/protocol/scentbreaker";
import { score, type Turn } from "../../packages/games/src/scentbreaker/scoring.ts";
import { nextGuess } from "../../packages/games/src/scentbreaker/solver.ts";
import { note, percentile, timed, verdict } from "./kit/figures.ts";

const GAMES = 300;

function play(size: "usual" | "most"): { movesMs: number[]; guesses: number[] } {
  const shape = { length: SETTINGS.length[size], scents: SETTINGS.scents[size] };
  const random = seededRandom(1);
  const movesMs: number[] = [];
  const guesses = Array.from({ length: GAMES }, () => {
    const code = Array.from({ length: shape.length }, () => below(random, shape.scents));
    const turns: Turn[] = [];
    const move = (): void => {
      const guess = nextGuess(shape, turns);
      turns.push({ guess, ...score(code, guess) });
    };
    while (turns.at(-1)?.exact !== shape.length) movesMs.push(timed(move));
    return turns.length;
  });
  return { movesMs, guesses };
}

for (const size of ["usual", "most"] as const) {
  const { movesMs, guesses } = play(size);
  const worst = percentile(movesMs, 100);
  const name = `${SETTINGS.length[size]} of ${SETTINGS.scents[size]}`;
  note(
    `${name}, ${GAMES} games: ${percentile(guesses, 50)} guesses at the median, and ${percentile(guesses, 100)} at most`,
  );
  const measured = `${percentile(movesMs, 50).toFixed(1)} ms at the median, and ${worst.toFixed(0)} at worst`;
  verdict(worst < 1000 / TICKS_PER_SECOND, `${name}: a move takes less than a tick`, measured);
}
