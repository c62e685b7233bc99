import type { Roster } from "@formicary/protocol";
import { type RaidFacts, starsOf } from "@formicary/protocol/raid";
import { recall, remember } from "../../match/memory.ts";

/** The most that this browser's player has earned in a level, alone or in the campaign. */
export const bestStars = (level: string): number => Number(recall(`raid-stars:${level}`)) || 0;

/** The match of a campaign that has yet to end. The server keeps it. */
export const campaignUnderWay = (): string | undefined => recall("raid-campaign");

export function keepProgress({ match, home }: Roster, { names, reports, over }: RaidFacts): void {
  for (const report of reports) {
    const level = names[report.level];
    if (starsOf(report) > bestStars(level)) remember(`raid-stars:${level}`, String(starsOf(report)));
  }
  if (names.length > 1 && !home && !over) remember("raid-campaign", match);
  else if (campaignUnderWay() === match) remember("raid-campaign", undefined);
}
