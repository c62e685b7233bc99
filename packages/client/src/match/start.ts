import type { NewMatch, Strength } from "@formicary/protocol";
import { createMatch } from "@formicary/sdk";
import { addressOf } from "./address.ts";
import { keepOpponents, keepPass } from "./memory.ts";

/**
 * Creates a match, and goes to it as its host. With `opponents`, the computer plays the other seats at that
 * strength. Throws a `RefusedError` if the server will not have it.
 */
export async function startMatch(newMatch: NewMatch, opponents?: Strength): Promise<void> {
  const { id, hostToken } = await createMatch(opponents ? { ...newMatch, lobby: true } : newMatch);
  keepPass(id, { hostToken });
  keepOpponents(id, opponents);
  location.assign(addressOf(id));
}
