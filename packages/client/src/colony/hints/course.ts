import { computed, effect, signal } from "@preact/signals";
import { hintsOff, keepHintsOff, keepPassedHints, passedHints } from "../../match/memory.ts";
import { touchScreen } from "../../page/device.ts";
import type { LivePlay } from "../state/live-play.ts";
import { advance, afterCommand, dismiss, type Progress } from "./progress.ts";
import { situationOf } from "./situation.ts";

const BEAT_SECONDS = 0.25;

const progress = signal<Progress>({ passed: passedHints() });
const passed = computed(() => progress.value.passed);

export const hintsOn = signal(!hintsOff());
export const shownHint = computed(() => (hintsOn.value ? progress.value.showing?.hint : undefined));

export function dismissHint(): void {
  progress.value = dismiss(progress.value);
}

export function switchHints(on: boolean): void {
  hintsOn.value = on;
  keepHintsOff(!on);
}

export function restartHints(): void {
  progress.value = { passed: [] };
  switchHints(true);
}

/** Keeps the hint in step with the game and the player. Returns a way to stop. */
export function runCourse(play: LivePlay): () => void {
  const { sight, visit } = play;
  let storeTick: number | undefined;

  function beat(): void {
    const [surface, nest, colony] = [sight.surface.value, sight.nest.value, sight.colony.value];
    const seated = play.barred.value === undefined;
    const elsewhere = !seated && visit.seat.value !== undefined;
    // The lessons are for a quiet first game, and a war leaves no time for them.
    const atWar = sight.overview.value.facts.goal.mode === "versus" || sight.abroad.value !== undefined;
    if (
      !hintsOn.value ||
      !surface ||
      !nest ||
      elsewhere ||
      atWar ||
      !colony.queenAlive ||
      sight.outcome.value
    ) {
      if (progress.value.showing) progress.value = { passed: passed.value };
      return;
    }
    const now = situationOf(
      { overview: sight.overview.value, colony, surface, nest, scent: sight.scent.value },
      {
        tick: visit.connection.tick,
        touch: touchScreen.value,
        seated,
        seatFree: visit.freeSeats.value.length > 0,
        company: visit.roster.value.people.filter(({ seat }) => seat !== undefined).length > 1,
        tool: play.toolName.value,
        antSelected: play.selected.value.size === 1,
        storeTick,
      },
    );
    // Patience is in the player's time and not the game's, or hints would flash past at speed.
    const playing = !visit.pace.value.paused && !document.hidden;
    progress.value = advance(progress.value, now, playing ? BEAT_SECONDS : 0);
  }

  const timer = setInterval(beat, BEAT_SECONDS * 1000);
  const stops = [
    (): void => clearInterval(timer),
    effect(() => keepPassedHints(passed.value)),
    play.accepted.subscribe((command) => {
      if (!command) return;
      if (command.type === "paint" && command.brush === "store") storeTick ??= visit.connection.tick;
      progress.value = afterCommand(progress.value, command);
      beat();
    }),
  ];
  return (): void => {
    for (const stop of stops) stop();
  };
}
