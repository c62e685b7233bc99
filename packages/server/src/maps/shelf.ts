import { readdir, readFile, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { hashOf } from "@formicary/engine";
import { findGame } from "@formicary/games";
import { type MapCheck, readAnyMap } from "@formicary/mapkit";
import { type GameMap, LIMITS, type MapListing } from "@formicary/protocol";
import { listingOf } from "./listing.ts";

/** Not hidden files, such as an editor's, and not the schema that may lie beside maps. */
const MAP_FILE = /^(?!\.|.*\.schema\.json$)(.+)\.jsonc?$/i;

type Check = (bytes: Uint8Array, name: string) => MapCheck<GameMap> | Promise<MapCheck<GameMap>>;

/** The maps that can be asked for by name. It looks at the folders afresh each time. */
export class MapShelf {
  /** By path, so that a file is checked again only when it changes. */
  private readonly checks = new Map<string, { stamp: string; check: Promise<MapCheck<GameMap>> }>();

  private readonly hashes = new WeakMap<object, string>();

  /** The first folder holds the shipped maps. A later folder's map hides an earlier one's of the same name. */
  constructor(
    private readonly folders: string[],
    private readonly check: Check = readAnyMap,
  ) {}

  /** Each name's file. A name is only ever looked up here, so it can never be a path. */
  async files(): Promise<Map<string, string>> {
    const files = new Map<string, string>();
    for (const folder of this.folders) {
      // A folder that has gone holds no maps.
      const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
      for (const entry of entries) {
        const name = MAP_FILE.exec(entry.name)?.[1];
        if (name && (entry.isFile() || entry.isSymbolicLink())) files.set(name, join(folder, entry.name));
      }
    }
    return files;
  }

  async read(name: string): Promise<MapCheck<GameMap> | undefined> {
    const path = (await this.files()).get(name);
    return path === undefined ? undefined : this.checked(name, path);
  }

  /** Whether the name leads to a shipped map that is played to an end. */
  async isRankable(name: string): Promise<boolean> {
    const path = (await this.files()).get(name);
    return path !== undefined && (await this.listing(name, path)).rankable;
  }

  async list(): Promise<MapListing[]> {
    const files = await this.files();
    const paths = new Set(files.values());
    for (const path of this.checks.keys()) if (!paths.has(path)) this.checks.delete(path);
    const listings: MapListing[] = [];
    for (const [name, path] of files) listings.push(await this.listing(name, path));
    return listings.sort((first, second) => first.name.localeCompare(second.name));
  }

  /** Of every map that can be played, so that a save can be known for one of theirs. */
  async allHashes(): Promise<string[]> {
    const hashes: string[] = [];
    for (const [name, path] of await this.files()) {
      const { map } = await this.checked(name, path);
      if (!map) continue;
      const hash = this.hashes.get(map) ?? hashOf(map);
      this.hashes.set(map, hash);
      hashes.push(hash);
    }
    return hashes;
  }

  private async listing(name: string, path: string): Promise<MapListing> {
    const { map, errors } = await this.checked(name, path);
    const isShipped = dirname(path) === join(this.folders[0], ".");
    return {
      ...listingOf(name, { map, errors }),
      rankable: !!map && isShipped && !!findGame(map.game)?.hasEnd?.(map),
    };
  }

  private async checked(name: string, path: string): Promise<MapCheck<GameMap>> {
    const stats = await stat(path).catch(() => undefined);
    const stamp = `${stats?.ctimeMs} ${stats?.size}`;
    const known = this.checks.get(path);
    if (known?.stamp === stamp) return known.check;
    const check = checkFile(path, name, this.check);
    this.checks.set(path, { stamp, check });
    check.catch(() => this.checks.delete(path));
    return check;
  }
}

async function checkFile(path: string, name: string, check: Check): Promise<MapCheck<GameMap>> {
  try {
    const stats = await stat(path);
    if (!stats.isFile()) return unreadable("This is not a file. Link to a map file, or remove it.");
    if (stats.size > LIMITS.mapBytes) {
      return unreadable(
        `The file is over the limit of ${LIMITS.mapBytes / 2 ** 20} MB. Make the map smaller.`,
      );
    }
    // Not awaited here, because a check that fails is no fault of the file's.
    return check(await readFile(path), name);
  } catch (error) {
    // The code alone, because the message holds a path of the server's.
    const { code } = error as NodeJS.ErrnoException;
    if (code === undefined) throw error;
    return unreadable(
      `The server cannot read the file (${code}). Check that it is there, and its permissions.`,
    );
  }
}

function unreadable(message: string): MapCheck<GameMap> {
  return { ok: false, errors: [{ path: "", line: 0, message }], warnings: [] };
}
