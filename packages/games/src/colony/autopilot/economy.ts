import type { Figures } from "@formicary/protocol/colony";
import { type Council, type Decision, percent } from "./council.ts";
import { forageOrders } from "./foraging.ts";

/** Below this many ants every hand is needed outside. */
const YOUNG_COLONY = 40;

function clock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Checks supplies, and shares the workers out between the four jobs that they can swap. */
export function economy(council: Council): Decision {
  const { colony, figures, overview } = council;
  const { ants, stored, capacity, planned, lastsSeconds = Number.MAX_SAFE_INTEGER } = figures;
  const isShort = lastsSeconds < overview.rules.layingReserveSeconds;
  const isFull = percent(stored, capacity) >= 85;

  const miner =
    planned === 0 ? 4 : Math.min(isShort ? 12 : 28, Math.max(isFull ? 16 : 10, percent(planned, ants * 4)));
  const childcare = Math.min(24, Math.max(8, percent(nursesNeeded(figures), ants)));
  const foodmanager = ants < YOUNG_COLONY ? 8 : 10;
  const explorer = Math.max(20, 100 - figures.jobs.warrior.share - miner - childcare - foodmanager);
  const commands: Decision["commands"] = [
    { type: "mix", colony: colony.id, shares: { explorer, miner, childcare, foodmanager }, hold: false },
    ...forageOrders(council),
  ];

  if (isShort)
    return {
      doing: "Sending more ants to forage",
      because: `The stores would last only ${clock(lastsSeconds)}.`,
      commands,
    };
  if (planned > 0 && miner > 12) {
    return {
      doing: "Putting more ants to digging",
      because: `${planned} cells are marked, and there is food to spare.`,
      commands,
    };
  }
  if (figures.layingBar === "nursery")
    return {
      doing: "Calling for more nurses",
      because: `${figures.eggsWaiting} eggs are lying by the queen.`,
      commands,
    };
  return {
    doing: "Gathering and raising brood",
    because: `${figures.income} food came in last minute; the adults eat ${figures.upkeep}.`,
    commands,
  };
}

function nursesNeeded({ brood, eggsWaiting }: Figures): number {
  return 1 + Math.ceil(brood / 3) + Math.floor(eggsWaiting / 4);
}
