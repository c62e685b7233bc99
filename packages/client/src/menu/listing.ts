import { RefusedError } from "@formicary/sdk";
import { useEffect, useState } from "preact/hooks";

/** A list from the server, fetched each time that the menu opens. */
export function useListing<Item>(list: () => Promise<Item[]>): { items: Item[]; failure?: string } {
  const [listing, setListing] = useState<{ items: Item[]; failure?: string }>({ items: [] });
  useEffect(() => {
    list().then(
      (items) => setListing({ items }),
      (error: unknown) => {
        if (!(error instanceof RefusedError)) throw error;
        setListing({ items: [], failure: error.message });
      },
    );
  }, [list]);
  return listing;
}
