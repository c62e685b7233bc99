import { didYouMean, quote, writeMap } from "@formicary/mapkit";
import type { GameMap } from "@formicary/protocol";
import { type MapListing, refuse } from "@formicary/protocol";
import { HttpRefusal, reject } from "../http/errors.ts";
import type { MapChecker } from "./checker.ts";
import type { KeptMaps } from "./kept-maps.ts";
import { unplayable } from "./order.ts";
import type { MapShelf } from "./shelf.ts";

/** Every map that has a name here: those in the folders, and those that people have kept. */
export class Atlas {
  constructor(
    readonly shelf: MapShelf,
    readonly kept: KeptMaps,
    private readonly checker: MapChecker,
  ) {}

  async list(viewer: string | undefined): Promise<MapListing[]> {
    return [...(await this.shelf.list()), ...(await this.kept.list(viewer))];
  }

  /** A kept map is read afresh, so that it takes today's defaults as a file would. */
  async playable(name: string): Promise<GameMap> {
    const text = await this.kept.find(name, "text");
    const check = await (text === undefined
      ? this.shelf.read(name)
      : this.checker.checkFile(Buffer.from(text), ""));
    if (check) return check.ok ? check.map : reject(unplayable(check.errors));
    const fix = didYouMean(name, [...(await this.shelf.files()).keys()]) ?? "GET /api/maps lists them.";
    throw new HttpRefusal(404, refuse("no-such-map", `There is no map named ${quote(name)}. ${fix}`));
  }

  async textOf(name: string): Promise<string> {
    return (await this.kept.find(name, "text")) ?? writeMap(await this.playable(name));
  }

  async previewOf(name: string): Promise<Uint8Array> {
    return (await this.kept.find(name, "preview")) ?? this.checker.preview(await this.playable(name));
  }
}
