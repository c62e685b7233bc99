import type { SaveListing } from "@formicary/protocol";
import { clock } from "../page/numbers.ts";

export const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });

export function sizeOf(bytes: number): string {
  return bytes < 2 ** 20 ? `${Math.ceil(bytes / 1024)} KB` : `${Number((bytes / 2 ** 20).toFixed(1))} MB`;
}

export function factsOf({ name, map, seconds, ended, savedAt, bytes }: SaveListing): string {
  return [
    name !== map && map,
    seconds !== undefined && `${clock(seconds)} played`,
    ended && "Over",
    WHEN.format(new Date(savedAt)),
    sizeOf(bytes),
  ]
    .filter(Boolean)
    .join(" · ");
}
