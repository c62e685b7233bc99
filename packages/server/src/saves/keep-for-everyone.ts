import type { Save } from "@formicary/archive";
import type { SaveListing } from "@formicary/protocol";
import type { Store } from "../store/store.ts";
import { Cabinet, listingOf } from "./cabinet.ts";

/** Keeps a match as a save that everyone sees and only the operator can delete. No limit refuses it. */
export async function keepForEveryone(store: Store, save: Save, name: string): Promise<SaveListing> {
  const filed = await store.packer.run("fileSave", { ...save, name });
  return listingOf(await new Cabinet(store.database).add(filed));
}
