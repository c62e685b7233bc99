import { AREAS, type Area } from "@formicary/protocol/colony";
import { type Council, type Decision, type Order, ownColonies, type Seat } from "./council.ts";
import { defence } from "./defence.ts";
import { digging } from "./digging.ts";
import { economy } from "./economy.ts";
import { expansion } from "./expansion.ts";
import { type Memory, memoryOf } from "./memory.ts";

const ADVISERS: Partial<Record<Area, (council: Council) => Decision | undefined>> = {
  economy,
  digging,
  defence,
  expansion,
};

/** A bot like any other: from what its player can see, and what it remembers, to that player's commands. */
export function autopilot(seat: Seat, memory: Memory): Order[] {
  const areas = AREAS.filter((area) => memory.areas[area]);
  if (areas.length === 0) return [];
  const overview = seat.view("overview").facts;
  return ownColonies(overview, seat.player).flatMap((colony) => {
    const council = {
      seat,
      overview,
      colony,
      figures: colony.figures,
      memory: memoryOf(memory, colony.id),
      random: memory.random,
    };
    return areas.flatMap((area) => {
      const decision = ADVISERS[area]?.(council);
      council.memory.thoughts[area] = decision && { area, doing: decision.doing, because: decision.because };
      return decision?.commands ?? [];
    });
  });
}
