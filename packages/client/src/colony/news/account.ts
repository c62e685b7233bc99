import type { Account } from "@formicary/protocol/colony";
import { figure } from "../../page/numbers.ts";
import { deathsInWords, totalOf } from "../charts/tallies.ts";

const LEAST_SECONDS = 10;

/** A quick reload needs no account, unless something came of it. */
export function isWorthTelling({ seconds, events }: Account): boolean {
  return seconds >= LEAST_SECONDS || events.some(({ kind }) => kind === "invaded" || kind === "ended");
}

export function accountInWords({ ants, stored, deaths }: Account): string {
  const dead = totalOf(deaths) === 0 ? "No ant died." : `Deaths: ${deathsInWords(deaths)}.`;
  return `Ants ${changeOf(ants)}, and food ${changeOf(stored)}. ${dead}`;
}

function changeOf({ before, now }: Account["ants"]): string {
  if (before === now) return `stayed at ${figure(now)}`;
  return `${now > before ? "rose" : "fell"} from ${figure(before)} to ${figure(now)}`;
}
