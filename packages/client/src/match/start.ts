import type { NewMatch } from "@formicary/protocol";
import { createMatch } from "@formicary/sdk";
import { addressOf } from "./address.ts";
import { keepPass } from "./memory.ts";

/** Creates a match, and goes to it as its host. Throws a `RefusedError` if the server will not have it. */
export async function startMatch(newMatch: NewMatch): Promise<void> {
  const { id, hostToken } = await createMatch(newMatch);
  keepPass(id, { hostToken });
  location.assign(addressOf(id));
}
