// Takes an export from a match's page to the editor's. It may be too large for an address or for session storage.
import { refuse } from "@formicary/protocol";
import { RefusedError } from "@formicary/sdk";
import { get, set } from "idb-keyval";

const KEY = "formicary:exported";

export async function handOver(mapText: string): Promise<void> {
  try {
    await set(KEY, mapText);
  } catch {
    throw new RefusedError(
      refuse("no-storage", "This browser stores nothing. Download the map, and open that."),
    );
  }
}

export async function handedOver(): Promise<string | undefined> {
  try {
    return await get(KEY);
  } catch {
    return undefined;
  }
}
