import type { ReplayListing } from "@formicary/protocol";

const DATE = new Intl.DateTimeFormat("en-GB", { dateStyle: "full" });
const TIME = new Intl.DateTimeFormat("en-GB", { timeStyle: "short" });
const LIST = new Intl.ListFormat("en-GB");

export function dateOf({ at }: ReplayListing): string {
  return DATE.format(at);
}

export function timeOf({ at }: ReplayListing): string {
  return TIME.format(at);
}

export function resultOf({ outcome, live, seats }: ReplayListing): string {
  if (!outcome) return live ? "Still going" : "Unfinished";
  if (seats.length === 1) return outcome.reason;
  return outcome.winners.length === 0 ? "No winner" : `${LIST.format(outcome.winners)} won`;
}
