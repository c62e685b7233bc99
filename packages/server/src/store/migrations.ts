import type { Kysely, Migration } from "kysely";
import * as cluster from "./tables/cluster.ts";
import * as maps from "./tables/maps.ts";
import * as matches from "./tables/matches.ts";
import * as replays from "./tables/replays.ts";
import * as saves from "./tables/saves.ts";

export type Tables = matches.MatchTables &
  saves.SaveTables &
  replays.ReplayTables &
  maps.MapTables &
  cluster.ClusterTables;

/** Each makes the next version of the database. A released one is never changed, nor is what it calls. */
export const MIGRATIONS: Record<string, Migration> = {
  "001": {
    async up(database: Kysely<unknown>): Promise<void> {
      for (const { create } of [matches, saves, replays, maps]) await create(database);
    },
  },
  "002": {
    up: ({ schema }: Kysely<unknown>): Promise<void> =>
      schema.alterTable("seat_codes").addColumn("owner", "text").execute(),
  },
  "003": { up: cluster.create },
};

export const DATABASE_VERSION = Object.keys(MIGRATIONS).length;
