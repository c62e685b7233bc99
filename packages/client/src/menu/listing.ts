import type { MapListing } from "@formicary/protocol";
import { RefusedError } from "@formicary/sdk";
import { useEffect, useState } from "preact/hooks";

interface Listing<Item> {
  items: Item[];
  failure?: string;
}

/** With the broken ones, whose game is not known. Other games list their own. */
export function colonyMaps(maps: readonly MapListing[]): MapListing[] {
  return maps.filter(({ game, errors }) => game === "colony" || errors.length > 0);
}

/** A list from the server, fetched when it comes on show. With `restMs`, it is kept fresh while it is. */
export function useListing<Item>(list: () => Promise<Item[]>, restMs?: number): Listing<Item> {
  const [listing, setListing] = useState<Listing<Item>>({ items: [] });
  useEffect(() => {
    let wanted = true;
    let resting: number | undefined;
    async function fetchList(): Promise<void> {
      try {
        setListing({ items: await list() });
      } catch (error) {
        if (!(error instanceof RefusedError)) throw error;
        setListing({ items: [], failure: error.message });
      }
      rest();
    }
    function rest(): void {
      if (!wanted || restMs === undefined) return;
      resting = setTimeout(() => (document.hidden ? rest() : fetchList()), restMs);
    }
    fetchList();
    return (): void => {
      wanted = false;
      clearTimeout(resting);
    };
  }, [list, restMs]);
  return listing;
}
