import { CAUSES_OF_DEATH, forEachName, type History } from "@formicary/protocol/colony";

const FIRST_STEP_SECONDS = 5;
const MOST_SAMPLES = 240;

export function createHistory(startSeconds: number): History {
  return {
    startSeconds,
    seconds: FIRST_STEP_SECONDS,
    ants: [],
    stored: [],
    capacity: [],
    deaths: forEachName(CAUSES_OF_DEATH, () => []),
  };
}

export function isSampleDue(history: History, second: number): boolean {
  return second >= history.startSeconds + history.ants.length * history.seconds;
}

/** Drops every other sample once there are many, so that a week's history is as small as an hour's. */
export function thinOut(history: History): void {
  if (history.ants.length < MOST_SAMPLES) return;
  history.seconds *= 2;
  for (const series of [history.ants, history.stored, history.capacity, ...Object.values(history.deaths)]) {
    series.splice(0, series.length, ...series.filter((_, place) => place % 2 === 0));
  }
}
