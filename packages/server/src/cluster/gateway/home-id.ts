import type { Database } from "../../store/database.ts";
import { agreed } from "../agreements.ts";

/** Asks each time, since it changes under a gateway. It is empty until the first tick node has started. */
export function homeIdIn(database: Database): () => Promise<string> {
  let id = "";
  return async (): Promise<string> => {
    const home = await agreed(database, "home").catch(() => undefined);
    if (home) id = JSON.parse(home).id;
    return id;
  };
}
