import type { NewMatch, Strength } from "@formicary/protocol";
import { createMatch } from "@formicary/sdk";
import { addressOf } from "./address.ts";
import { keepOpponents, keepPass, ownerKey } from "./memory.ts";

/**
 * Creates a match, and goes to it as its host. With `opponents`, the computer plays the other seats at that
 * strength. Throws a `RefusedError` if the server will not have it.
 */
export async function startMatch(newMatch: NewMatch, opponents?: Strength): Promise<void> {
  const terms = opponents ? { ...newMatch, lobby: true } : newMatch;
  const { id, hostToken } = await createMatch(terms, undefined, { key: ownerKey() });
  keepPass(id, { hostToken });
  keepOpponents(id, opponents);
  location.assign(addressOf(id));
}
