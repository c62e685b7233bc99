import type { ColonyEvent } from "@formicary/protocol/colony";
import { capitalised } from "../../colony/jobs.ts";
import { type Names, namesIn, storyOf } from "../../colony/news/stories.ts";
import { jumpTo } from "../../colony/state/jump.ts";
import type { Moment } from "../viewing.ts";
import type { ReplayPlay } from "./replay-play.ts";
import { isColonyEvent } from "./soundness.ts";

const MOST_MOMENTS = 500;
/** The least weighty first. */
const WEIGHTS: readonly ColonyEvent["kind"][] = [
  "marched",
  "wave",
  "invaded",
  "founded",
  "conquered",
  "ended",
];

/** In order of time. Marks hold no names, so only the colonies that were there at the start have theirs. */
export function momentsOf(play: ReplayPlay): Moment[] {
  const { programme, ticksPerSecond } = play.viewing;
  const names: Names = {
    ...namesIn(play.sight.overview.peek().facts),
    player: (number) => programme.seats[number]?.seat ?? "a rival",
  };
  const moments = programme.marks.slice(0, 20 * MOST_MOMENTS).flatMap(({ tick, seat, event }): Moment[] => {
    if (!isColonyEvent(event)) return [];
    const text = storyOf(event, names)?.text;
    if (text === undefined) return [];
    // The overview that tells of it is the next second's.
    const shown = Math.min(programme.lastTick, Math.ceil(tick / ticksPerSecond) * ticksPerSecond);
    const look = (): void => jumpTo(play, event.colony, event);
    return [{ tick: shown, seat, text: capitalised(text), weight: WEIGHTS.indexOf(event.kind), look }];
  });
  return moments
    .sort((one, other) => other.weight - one.weight)
    .slice(0, MOST_MOMENTS)
    .sort((one, other) => one.tick - other.tick);
}
