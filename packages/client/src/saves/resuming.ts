import type { Resumed } from "@formicary/protocol";
import { addressOf, HOME_ADDRESS } from "../match/address.ts";
import { HOME, keepPass, passFor } from "../match/memory.ts";

export function codeInAddress(): string | undefined {
  return /^\/c\/([^/]+)/.exec(location.pathname)?.[1];
}

/** Keeps what lets this browser into the match, and gives the match's address. */
export function accept({ id, home, token, hostToken }: Resumed): string {
  const match = home ? HOME : id;
  // Someone who enters their own code keeps the host token that they have.
  if (passFor(match).token !== token) keepPass(match, { token, hostToken });
  return home ? HOME_ADDRESS : addressOf(id);
}
