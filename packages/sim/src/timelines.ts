import { forEachName, TICKS_PER_SECOND, TIMELINES, type TimelineName } from "@formicary/protocol/colony";

/** At rate 1. A movement beat is a stride, a twelfth of a straight step. */
export const BEATS_PER_SECOND = { daylight: 10, movement: 60, action: 2, hunger: 1 } as const;

/** Rates are kept in thousandths, so that fractions add up exactly. */
const NORMAL_RATE = 1000;
const WHOLE_BEAT = NORMAL_RATE * TICKS_PER_SECOND;

interface Timeline {
  rate: number;
  /** The part of a beat left over from earlier ticks. */
  carry: number;
  /** Beats since the match began. */
  elapsed: number;
}

export type Timelines = Record<TimelineName, Timeline>;

export function createTimelines(rates: Record<TimelineName, number>): Timelines {
  return forEachName(TIMELINES, (name) => ({ rate: thousandths(rates[name]), carry: 0, elapsed: 0 }));
}

/** Only 0 freezes: a smaller rate than can be kept becomes the smallest that can. */
export function thousandths(rate: number): number {
  return rate > 0 ? Math.max(1, Math.round(rate * NORMAL_RATE)) : 0;
}

export function rateOf(timeline: Timeline): number {
  return timeline.rate / NORMAL_RATE;
}

/** Moves a timeline on by one tick, and says how many of its beats fell due. */
export function advance(timelines: Timelines, name: TimelineName): number {
  const timeline = timelines[name];
  timeline.carry += timeline.rate * BEATS_PER_SECOND[name];
  const beats = Math.floor(timeline.carry / WHOLE_BEAT);
  timeline.carry -= beats * WHOLE_BEAT;
  timeline.elapsed += beats;
  return beats;
}

export function secondsOn(timelines: Timelines, name: TimelineName): number {
  return Math.floor(timelines[name].elapsed / BEATS_PER_SECOND[name]);
}

/** So slow that it is reason enough for an ant to seem to get nowhere. */
export function isCrawling(timeline: Timeline): boolean {
  return timeline.rate < NORMAL_RATE / 4;
}
