import type { GameMap } from "@formicary/protocol";
import { type MapListing, refuse } from "@formicary/protocol";
import { type Limits, stated } from "../door/limits.ts";
import { HttpRefusal } from "../http/errors.ts";
import { newMatchId } from "../match-id.ts";
import type { Database } from "../store/database.ts";
import type { MapTables } from "../store/tables/maps.ts";
import { listingOf } from "./listing.ts";

type Row = MapTables["maps"];

export interface Keepable {
  map: GameMap;
  text: string;
  preview: Uint8Array;
}

/** The maps that people have kept on the server. It refuses what there is no room for, and never makes room. */
export class KeptMaps {
  constructor(
    private readonly database: Database,
    private readonly limits: Limits,
  ) {}

  /** The newest first. */
  async list(viewer: string | undefined): Promise<MapListing[]> {
    const rows = await this.database
      .selectFrom("maps")
      .select(["owner", "listing"])
      .orderBy("kept_ms", "desc")
      .orderBy("name")
      .execute();
    return rows.map(({ owner, listing }) => ({ ...JSON.parse(listing), kept: { own: owner === viewer } }));
  }

  async find<Column extends keyof Row>(name: string, column: Column): Promise<Row[Column] | undefined> {
    const row = await this.database
      .selectFrom("maps")
      .select(column)
      .where("name", "=", name)
      .executeTakeFirst();
    return (row as Pick<Row, Column> | undefined)?.[column];
  }

  async add(keepable: Keepable, owner: string): Promise<MapListing> {
    // The random part keeps it from ever hiding, or being hidden by, another map.
    const words = keepable.map.name.toLowerCase().match(/[a-z\d]+/g) ?? ["map"];
    const row = { ...rowOf([...words, newMatchId()].join("-"), keepable), owner };
    await this.database.transaction().execute(async (database) => {
      const owners = await database.selectFrom("maps").select("owner").execute();
      this.needRoom("ownerMaps", owners.filter((other) => other.owner === owner).length);
      this.needRoom("keptMaps", owners.length);
      await database.insertInto("maps").values(row).execute();
    });
    return { ...JSON.parse(row.listing), kept: { own: true } };
  }

  async replace(name: string, keepable: Keepable): Promise<MapListing> {
    const row = rowOf(name, keepable);
    await this.database.updateTable("maps").set(row).where("name", "=", name).execute();
    return { ...JSON.parse(row.listing), kept: { own: true } };
  }

  async remove(name: string): Promise<void> {
    await this.database.deleteFrom("maps").where("name", "=", name).execute();
  }

  private needRoom(limit: "ownerMaps" | "keptMaps", count: number): void {
    if (count < this.limits[limit]) return;
    const message = `There is no room for another map. ${stated(this.limits, limit)} Delete one, or download this one.`;
    throw new HttpRefusal(409, refuse("maps-full", message));
  }
}

function rowOf(name: string, { map, text, preview }: Keepable): Omit<Row, "owner"> {
  return {
    name,
    text,
    preview,
    kept_ms: Date.now(),
    listing: JSON.stringify(listingOf(name, { map, errors: [] })),
  };
}
