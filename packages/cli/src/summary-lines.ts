import { counted } from "@formicary/mapkit";
import { type ColonySummary, type Summary, TICKS_PER_SECOND } from "@formicary/protocol/colony";

/** A run's summary for people to read. */
export function summaryLines(summary: Summary): string[] {
  const { map, seed, tick, hash, outcome, daylight, food, piles, colonies, refused, timing } = summary;
  const time = `${daylight.night ? "night" : "day"} ${daylight.day}`;
  const lying = piles.reduce((sum, { amount }) => sum + amount, 0);
  return [
    `${map}, seed ${seed}, after ${clock(tick)} (tick ${tick}, ${time})`,
    ...(outcome ? [`Over: ${outcome.winners.join(" and ") || "nobody"} won. ${outcome.reason}`] : []),
    ...(outcome?.score === undefined ? [] : [`Score: ${outcome.score}`]),
    ...colonies.flatMap(colonyLines),
    "",
    `Food: ${food.initial} at first + ${food.added} added = ${food.consumed} consumed + ${food.remaining} left`,
    `Surface: ${lying} food in ${counted(piles.length, "pile")}`,
    ...refused.map(({ line, reason }) => `Refused, line ${line}: ${reason}`),
    ...(timing ? [timingLine(timing)] : []),
    `Hash: ${hash}`,
  ];
}

function colonyLines(colony: ColonySummary): string[] {
  const { id, name, player, queenAlive, ants, brood, generation, stored, capacity } = colony;
  return [
    "",
    `Colony ${id}: ${name} (${player})${queenAlive ? "" : ", ended: its queen is dead"}`,
    `  ${counted(ants, "ant")}, ${brood} brood, generation ${generation}`,
    `  jobs    ${tally(colony.jobs)}`,
    `  food    ${stored} of ${capacity} stored, ${colony.delivered} delivered`,
    `  dug     ${counted(colony.dug, "cell")}, ${colony.unearthed} food unearthed`,
    `  deaths  ${tally(colony.deaths)}`,
    `  kills   ${tally(colony.kills)}`,
  ];
}

function tally(counts: Record<string, number>): string {
  return Object.entries(counts)
    .map(([name, count]) => `${name} ${count}`)
    .join(", ");
}

export function clock(tick: number): string {
  const seconds = Math.floor(tick / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

function timingLine({ antTicks, elapsedMs }: NonNullable<Summary["timing"]>): string {
  const rate = elapsedMs > 0 ? `, ${(antTicks / elapsedMs / 1000).toFixed(2)} million a second` : "";
  return `Timing: ${antTicks} ant-ticks in ${Math.round(elapsedMs)} ms${rate}`;
}
