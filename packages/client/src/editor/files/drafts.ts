// Drafts in this browser's storage. Each has a key of its own, so opening a map never overwrites the work on another.
import { type ColonyMap, mapFileSchema } from "@formicary/protocol/colony";
import { createStore, del, entries, get, set, type UseStore } from "idb-keyval";
import type { Version } from "../state/draft.ts";

/** Maps that were only looked at share one key. */
const UNEDITED = "unedited";

/** When it was loaded, which also tells it from the other tabs. */
const THIS_PAGE = Date.now();

export interface StoredDraft extends Version {
  /** By `Date.now`. */
  storedAt: number;
  /** The `THIS_PAGE` of the page that stored it. */
  storedBy: number;
}

let store: UseStore | undefined;

function drafts(): UseStore {
  store ??= createStore("formicary-editor", "drafts");
  return store;
}

export async function storeDraft({ id, map, edited }: Version): Promise<void> {
  const before = edited ? await get<StoredDraft>(id, drafts()) : undefined;
  // What another tab has made of the same draft meanwhile becomes a draft of its own.
  if (before && before.storedBy !== THIS_PAGE && before.storedAt > THIS_PAGE) {
    const aside = `${id}-${before.storedBy}`;
    await set(aside, { ...before, id: aside }, drafts());
  }
  await set(edited ? id : UNEDITED, { id, map, edited, storedAt: Date.now(), storedBy: THIS_PAGE }, drafts());
}

export function deleteDraft(id: string): Promise<void> {
  return del(id, drafts());
}

/** The newest first. A browser that forbids storage has none. */
export async function storedDrafts(): Promise<StoredDraft[]> {
  try {
    const stored = (await entries<string, StoredDraft>(drafts())).map(([, draft]) => ({
      ...draft,
      map: upToDate(draft.map),
    }));
    return stored.sort((one, other) => other.storedAt - one.storedAt);
  } catch {
    return [];
  }
}

/** A draft may be older than some of the game's rules, which then take their defaults. */
function upToDate(map: ColonyMap): ColonyMap {
  return (mapFileSchema.safeParse(map).data as ColonyMap | undefined) ?? map;
}
