import type { Cell } from "@formicary/engine";
import { type Ant, NO_ANT } from "../state/ants.ts";
import { foesOf } from "../state/colonies.ts";
import { Task } from "../state/tasks.ts";
import { SURFACE } from "../state/terrain.ts";
import { spaceOf, type World } from "../state/world.ts";

const BLOCK_BITS = 3;
const NOBODY: readonly Ant[] = [];

/** Says who stands where for as long as `use` runs. Nobody may move meanwhile. */
export function withCrowding(world: World, use: (crowding: Crowding) => void): void {
  const crowding = new Crowding(world);
  use(crowding);
  crowding.clear();
}

/** The ants on each cell, linked up in the spaces' own caches. */
export class Crowding {
  /** By space, then cell. Rows are stored plus one, so that zero can mean nobody. */
  private readonly firsts: Int32Array[];
  private readonly nexts: Int32Array;
  /** By space, then cell: a bit for each player with an ant there. */
  private readonly players: Uint16Array[];
  /** The same for each block of the surface, which has a border of empty ones, and for each whole nest. */
  private readonly inBlock: Uint16Array;
  private readonly inNest: Uint16Array;
  private readonly blocksAcross: number;
  /** By colony: its player's bit, and those of the players that it is at war with. */
  private readonly bits: Uint16Array;
  private readonly foes: Uint16Array;
  private readonly foeLists = new Map<number, Ant[]>();

  constructor(private readonly world: World) {
    const { surface, colonies } = world;
    const caches = [surface.cache, ...colonies.map(({ nest }) => nest.cache)];
    this.firsts = caches.map(({ firstAnt }) => firstAnt);
    this.nexts = new Int32Array(world.ants.count);
    this.players = caches.map(({ players }) => players);
    this.blocksAcross = (surface.width >> BLOCK_BITS) + 3;
    this.inBlock = new Uint16Array(this.blocksAcross * ((surface.height >> BLOCK_BITS) + 3));
    this.inNest = new Uint16Array(caches.length);
    this.bits = Uint16Array.from(colonies, ({ player }) => 1 << player);
    this.foes = Uint16Array.from(colonies, ({ player }) => foesOf(world.players, player, world.tick));
    this.link();
  }

  /** Lists the ants within a square round a cell. */
  antsNear(space: number, cell: Cell, reach: number): Ant[] {
    const { width, height } = spaceOf(this.world, space);
    const x = cell % width;
    const y = (cell / width) | 0;
    const found: Ant[] = [];
    for (let row = Math.max(0, y - reach); row <= Math.min(height - 1, y + reach); row++) {
      const last = row * width + Math.min(width - 1, x + reach);
      for (let near = row * width + Math.max(0, x - reach); near <= last; near++) {
        for (let ant = this.first(space, near); ant !== NO_ANT; ant = this.after(ant)) found.push(ant);
      }
    }
    return found;
  }

  /** False if no foe is within 8 cells of her. That is most ants, and it spares a search. */
  mayMeetFoe(ant: Ant): boolean {
    const { inBlock, blocksAcross, world } = this;
    const { ants } = world;
    let present = this.inNest[ants.space[ant]];
    if (ants.space[ant] === SURFACE) {
      const middle = this.blockOf(ants.cell[ant]);
      for (let row = middle - blocksAcross; row <= middle + blocksAcross; row += blocksAcross)
        present |= inBlock[row - 1] | inBlock[row] | inBlock[row + 1];
    }
    return (present & this.foes[ants.colony[ant]]) !== 0;
  }

  /** Her foes on one cell of her own space. All who ask share a list, or a big battle would cost its square. */
  foesOn(ant: Ant, cell: number): readonly Ant[] {
    const { ants, colonies } = this.world;
    const space = ants.space[ant];
    const foes = this.foes[ants.colony[ant]];
    if ((this.players[space][cell] & foes) === 0) return NOBODY;
    const key = (cell * this.firsts.length + space) * colonies.length + ants.colony[ant];
    let list = this.foeLists.get(key);
    if (!list) {
      list = [];
      for (let other = this.first(space, cell); other !== NO_ANT; other = this.after(other))
        if (this.bits[ants.colony[other]] & foes) list.push(other);
      this.foeLists.set(key, list);
    }
    return list;
  }

  clear(): void {
    const { firsts, players } = this;
    const { count, space, cell } = this.world.ants;
    for (let ant = 0 as Ant; ant < count; ant++) {
      firsts[space[ant]][cell[ant]] = 0;
      players[space[ant]][cell[ant]] = 0;
    }
  }

  private link(): void {
    const { firsts, nexts, players, inBlock, inNest, bits } = this;
    const { count, task, space, cell, colony } = this.world.ants;
    for (let ant = 0 as Ant; ant < count; ant++) {
      if (task[ant] === Task.Fly) continue;
      const bit = bits[colony[ant]];
      nexts[ant] = firsts[space[ant]][cell[ant]];
      firsts[space[ant]][cell[ant]] = ant + 1;
      players[space[ant]][cell[ant]] |= bit;
      if (space[ant] === SURFACE) inBlock[this.blockOf(cell[ant])] |= bit;
      else inNest[space[ant]] |= bit;
    }
  }

  private first(space: number, cell: number): Ant {
    return (this.firsts[space][cell] - 1) as Ant;
  }

  private after(ant: Ant): Ant {
    return (this.nexts[ant] - 1) as Ant;
  }

  private blockOf(cell: Cell): number {
    const { width } = this.world.surface;
    const y = (cell / width) | 0;
    return ((y >> BLOCK_BITS) + 1) * this.blocksAcross + ((cell - y * width) >> BLOCK_BITS) + 1;
  }
}
