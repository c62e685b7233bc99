import type { Random } from "@formicary/engine";
import type { ColonyFacts, Command, Figures, Layers, OverviewFacts } from "@formicary/protocol/colony";
import type { Doctrine } from "./doctrines.ts";
import type { Campaign, ColonyMemory } from "./memory.ts";
import type { Wits } from "./wits.ts";

/** What a bot is given: the layers that its player would be sent, and nothing else. */
export interface Seat {
  player: number;
  tick: number;
  view<Layer extends keyof Layers>(layer: Layer): Layers[Layer];
}

export type Order = Exclude<Command, { type: "autopilot" | "timeline" }>;

/** One colony's affairs, as they stand for one round of thinking. */
export interface Council {
  seat: Seat;
  overview: OverviewFacts;
  colony: ColonyFacts;
  figures: Figures;
  memory: ColonyMemory;
  campaign: Campaign;
  random: Random;
  wits: Wits;
  /** Only in versus, and only while the war is left to it. */
  doctrine?: Doctrine;
}

/** What one area has decided, and why. */
export interface Decision {
  doing: string;
  because: string;
  commands?: Order[];
}

export function percent(part: number, whole: number): number {
  return whole > 0 ? Math.floor((part * 100) / whole) : 100;
}
