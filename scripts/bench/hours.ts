// Plays the home map for eight game hours with its frames, and weighs what is still held after each.
import { TICKS_PER_MINUTE } from "@formicary/protocol/colony";
import { antsIn, start } from "../soak/runs.ts";
import { watchAll } from "./kit/audience.ts";
import { MB, note, verdict, whole } from "./kit/figures.ts";

const HOURS = 8;
/** The population has stopped growing by then. */
const SETTLED_HOUR = 2;
/** As at 10 times real speed. */
const TICKS_A_FRAME = 10;
const MOST_GROWTH = 1.1;

function megabytesHeld(): number {
  // Typed arrays' memory is given back by the collection after the one that finds them dead.
  gc?.();
  gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / MB;
}

const match = start("meadow", 1);
const encode = watchAll(match);
const held: number[] = [];
for (let hour = 1; hour <= HOURS; hour++) {
  while (match.tick < hour * 60 * TICKS_PER_MINUTE) {
    if (match.outcome) throw new Error(`The match ended at tick ${match.tick}.`);
    match.step();
    if (match.tick % TICKS_A_FRAME === 0) encode();
  }
  held[hour] = megabytesHeld();
  const colonies = match.state.world.colonies.length;
  const resident = whole(process.memoryUsage.rss() / MB);
  note(
    `Hour ${hour}: ${whole(antsIn(match))} ants, ${colonies} nests, ${held[hour].toFixed(1)} MB held, ${resident} MB resident`,
  );
}
const growth = held[HOURS] / held[SETTLED_HOUR];
verdict(
  growth <= MOST_GROWTH,
  `Memory flat from hour ${SETTLED_HOUR}`,
  `${growth.toFixed(2)} times as much at hour ${HOURS}`,
);
