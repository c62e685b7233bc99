import { pick } from "@formicary/engine";
import { AREAS, type Area, ownColonies, STRATEGIES, TICKS_PER_SECOND } from "@formicary/protocol/colony";
import { fly, reviewBanners } from "./banners.ts";
import type { Council, Decision, Order, Seat } from "./council.ts";
import { defence } from "./defence.ts";
import { digging } from "./digging.ts";
import { DOCTRINES, type Doctrine } from "./doctrines.ts";
import { economy } from "./economy.ts";
import { expansion } from "./expansion.ts";
import { type Memory, memoryOf } from "./memory.ts";
import { war } from "./war.ts";
import { WITS, type Wits } from "./wits.ts";

const ADVISERS: Record<Area, (council: Council) => Decision | undefined> = {
  economy,
  digging,
  defence,
  expansion,
  war,
};

const WARLIKE = ["raid", "search"] as const;

/** A bot like any other: from what its player can see, and what it remembers, to that player's commands. */
export function autopilot(seat: Seat, memory: Memory): Order[] {
  const areas = AREAS.filter((area) => memory.areas[area]);
  const wits = WITS[memory.strength];
  const isRecalling =
    !memory.areas.war &&
    [...memory.colonies.values()].some(({ banners }) => WARLIKE.some((purpose) => banners.has(purpose)));
  if (areas.length === 0 && !isRecalling) return [];
  if (seat.tick % (wits.secondsBetweenThoughts * TICKS_PER_SECOND) !== 0) return [];
  const overview = seat.view("overview").facts;
  const doctrine =
    overview.goal.mode === "versus" && memory.areas.war ? doctrineOf(memory, wits, seat.tick) : undefined;
  return ownColonies(overview, seat.player).flatMap((colony) => {
    const council = {
      seat,
      overview,
      colony,
      figures: colony.figures,
      memory: memoryOf(memory, colony.id),
      campaign: memory.campaign,
      random: memory.random,
      wits,
      doctrine,
    };
    reviewBanners(council);
    // A war that it began while covering a seat is not the returning player's to inherit.
    const recall = isRecalling ? WARLIKE.flatMap((purpose) => fly(council, purpose, undefined)) : [];
    const orders = areas.flatMap((area) => {
      const decision = ADVISERS[area](council);
      council.memory.thoughts[area] = decision && { area, doing: decision.doing, because: decision.because };
      return decision?.commands ?? [];
    });
    return [...recall, ...orders];
  });
}

function doctrineOf(
  { strategy, campaign, random }: Memory,
  { openingSeconds }: Wits,
  tick: number,
): Doctrine {
  if (strategy) return DOCTRINES[strategy];
  campaign.drawn ??= pick(random, STRATEGIES);
  if (
    openingSeconds !== undefined &&
    tick >= openingSeconds * TICKS_PER_SECOND &&
    campaign.drawn !== "greed"
  ) {
    campaign.drawn = "greed";
    campaign.isArming = false;
  }
  return DOCTRINES[campaign.drawn];
}
