import type { FlagFacts, RaidAim, RaidFacts } from "@formicary/protocol/colony";
import { counted, figure } from "../../page/numbers.ts";

export const AIMS: Record<RaidAim, { name: string; heard: string }> = {
  queen: { name: "Kill the queen", heard: "The raid will go for the queen." },
  stores: { name: "Rob the stores", heard: "The raid will carry off food." },
};

const ENDS: Record<NonNullable<RaidFacts["ended"]>, string> = {
  beaten: "The last wave was beaten.",
  hungry: "The last wave ran out of food.",
  laden: "The last wave turned for home with loot.",
  bare: "The last wave found nothing to take.",
};

type Raiding = Pick<FlagFacts, "wanted" | "blocked"> & { raid: RaidFacts };

/** For the flag's label. */
export function raidInBrief({ raid: { phase, party }, wanted }: Raiding): string {
  if (phase === "mustering") return `mustering ${figure(party)} of ${figure(wanted)}`;
  return `${figure(party)} ${phase}`;
}

/** For its card, which gives the reason for any hold-up besides. */
export function raidInFull({ raid: { phase, party, ended }, wanted, blocked }: Raiding): string {
  if (phase === "marching") return `${counted(party, "warrior")} on the march.`;
  if (phase === "invading") return `${counted(party, "warrior")} storming the nest.`;
  const muster = `${figure(party)} of ${counted(wanted, "warrior")} fed and gathered at home.`;
  return ended && !blocked ? `${ENDS[ended]} ${muster}` : muster;
}
