import { colonyOfLook, Job, jobOfLook, MOST_SELECTED_ANTS } from "@formicary/protocol/colony";
import { warn } from "../../page/notice.tsx";
import { figure } from "../../page/numbers.ts";
import type { Inspected, Play } from "./play.ts";

export function select(play: Play, ids: readonly number[]): void {
  const unique = [...new Set(ids)];
  if (unique.length > MOST_SELECTED_ANTS) warn(`At most ${figure(MOST_SELECTED_ANTS)} ants can be selected.`);
  play.selected.value = new Set(unique.slice(0, MOST_SELECTED_ANTS));
  play.inspected.value = undefined;
}

/** One card is open at a time, so this lets go of any selected ants. */
export function inspect(play: Play, inspected: Inspected | undefined): void {
  play.selected.value = new Set();
  play.inspected.value = inspected;
}

/** The looks of those of the ants who are on the surface or in the nest on screen, by id. */
export function looksOf({ sight }: Play, ids: ReadonlySet<number>): Map<number, number> {
  const looks = new Map<number, number>();
  for (const ants of [sight.surface.peek()?.crowds.ants, sight.nest.peek()?.crowds.ants]) {
    for (let place = 0; ants && place < ants.count; place++) {
      if (ids.has(ants.id[place])) looks.set(ants.id[place], ants.look[place]);
    }
  }
  return looks;
}

/** A box is meant for the ants that one can order, so it leaves out queens and other players' ants. */
export function orderable(play: Play, ids: readonly number[]): number[] {
  const { colonies } = play.sight.overview.value.facts;
  const player = play.player.value?.number;
  const isOwn = (look: number): boolean =>
    player === undefined || colonies[colonyOfLook(look)]?.player === player;
  return [...looksOf(play, new Set(ids))]
    .filter(([, look]) => isOwn(look) && jobOfLook(look) !== Job.Queen)
    .map(([id]) => id);
}
