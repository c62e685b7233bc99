import type { Cell } from "@formicary/engine";
import type { Ant } from "../state/ants.ts";
import { foesOf } from "../state/players.ts";
import { Task } from "../state/tasks.ts";
import { type Space, SURFACE } from "../state/terrain.ts";
import { spaceOf, type World } from "../state/world.ts";

const BLOCK_BITS = 3;
const ANYONE = 0xffff;
const NONE: readonly Cell[] = [];

/** Says who stands where for as long as `use` runs. Nobody may move meanwhile. */
export function withCrowding(world: World, use: (crowding: Crowding) => void): void {
  const crowding = new Crowding(world);
  use(crowding);
  crowding.clear();
}

/**
 * Ants are first chained by block: a whole nest, or eight by eight cells of the surface. Only a block that is asked
 * about is chained by cell, and most are far from any trouble. Rows are stored plus one, so that zero ends a chain.
 */
export class Crowding {
  /** The nests come first, by their spaces. The surface follows, with a border of empty blocks. */
  private readonly firstInBlock: Int32Array;
  private readonly blocksAcross: number;
  private readonly spaces: number;
  /** The next in her block, or once that is unpacked, on her cell. */
  private readonly nexts: Int32Array;
  /** A bit for each player with an ant there. */
  private readonly playersInBlock: Uint16Array;
  /** By colony: its player's bit, and those of the players that it is at war with. */
  private readonly bits: Uint16Array;
  private readonly foes: Uint16Array;
  private readonly unpacked: Ant[] = [];
  private readonly foeLists = new Map<number, Ant[]>();

  constructor(private readonly world: World) {
    const { surface, colonies } = world;
    this.spaces = colonies.length + 1;
    this.blocksAcross = (surface.width >> BLOCK_BITS) + 3;
    const blocks = this.spaces + this.blocksAcross * ((surface.height >> BLOCK_BITS) + 3);
    this.firstInBlock = new Int32Array(blocks);
    this.playersInBlock = new Uint16Array(blocks);
    this.nexts = new Int32Array(world.ants.count);
    this.bits = new Uint16Array(colonies.map(({ player }) => 1 << player));
    this.foes = new Uint16Array(colonies.map(({ player }) => foesOf(world.players, player, world.tick)));
    this.chainByBlock();
  }

  /** Lists the ants within a square round a cell, which may reach 8 cells from it. */
  antsNear(space: number, cell: Cell, reach: number): Ant[] {
    this.unpackAround(this.blockOf(space, cell));
    const where = spaceOf(this.world, space);
    const found: Ant[] = [];
    for (const near of cellsHeld(where, cell, reach, ANYONE)) this.collect(where.cache.firstAnt[near], found);
    return found;
  }

  /** False if no foe is within 8 cells of her. That is most ants, and it spares a search. */
  mayMeetFoe(ant: Ant): boolean {
    const { playersInBlock, blocksAcross } = this;
    const { ants } = this.world;
    const middle = this.blockOf(ants.space[ant], ants.cell[ant]);
    let present = playersInBlock[middle];
    if (middle >= this.spaces) {
      for (let row = middle - blocksAcross; row <= middle + blocksAcross; row += blocksAcross)
        present |= playersInBlock[row - 1] | playersInBlock[row] | playersInBlock[row + 1];
    }
    if ((present & this.foes[ants.colony[ant]]) === 0) return false;
    this.unpackAround(middle);
    return true;
  }

  /** The cells within a square round her that have a foe of hers on them, row by row. */
  foeCellsNear(ant: Ant, reach: number): readonly Cell[] {
    const { space, cell, colony } = this.world.ants;
    if (!this.mayMeetFoe(ant)) return NONE;
    return cellsHeld(spaceOf(this.world, space[ant]), cell[ant], reach, this.foes[colony[ant]]);
  }

  /** Hers on one of those cells. All who ask share a list, or a battle would cost its square. */
  foesOn(ant: Ant, cell: number): readonly Ant[] {
    const { ants } = this.world;
    const key = (cell * this.spaces + ants.space[ant]) * this.spaces + ants.colony[ant];
    let list = this.foeLists.get(key);
    if (!list) {
      const { cache } = spaceOf(this.world, ants.space[ant]);
      const foes = this.foes[ants.colony[ant]];
      list = this.collect(cache.firstAnt[cell], []).filter((other) => this.bits[ants.colony[other]] & foes);
      this.foeLists.set(key, list);
    }
    return list;
  }

  clear(): void {
    const { space, cell } = this.world.ants;
    for (const ant of this.unpacked) {
      const { firstAnt, players } = spaceOf(this.world, space[ant]).cache;
      firstAnt[cell[ant]] = 0;
      players[cell[ant]] = 0;
    }
  }

  private chainByBlock(): void {
    const { firstInBlock, playersInBlock, nexts, bits } = this;
    const { count, task, space, cell, colony } = this.world.ants;
    for (let ant = 0 as Ant; ant < count; ant++) {
      if (task[ant] === Task.Fly) continue;
      const block = this.blockOf(space[ant], cell[ant]);
      nexts[ant] = firstInBlock[block];
      firstInBlock[block] = ant + 1;
      playersInBlock[block] |= bits[colony[ant]];
    }
  }

  private unpackAround(middle: number): void {
    const { blocksAcross } = this;
    if (middle < this.spaces) this.unpack(middle);
    else {
      for (let row = middle - blocksAcross; row <= middle + blocksAcross; row += blocksAcross)
        for (let block = row - 1; block <= row + 1; block++) this.unpack(block);
    }
  }

  private unpack(block: number): void {
    if (this.firstInBlock[block] === 0) return;
    const { ants } = this.world;
    const { firstAnt, players } = spaceOf(this.world, block < this.spaces ? block : SURFACE).cache;
    for (const ant of this.collect(this.firstInBlock[block], []).reverse()) {
      this.nexts[ant] = firstAnt[ants.cell[ant]];
      firstAnt[ants.cell[ant]] = ant + 1;
      players[ants.cell[ant]] |= this.bits[ants.colony[ant]];
      this.unpacked.push(ant);
    }
    this.firstInBlock[block] = 0;
  }

  private collect(first: number, into: Ant[]): Ant[] {
    for (let link = first; link !== 0; link = this.nexts[link - 1]) into.push((link - 1) as Ant);
    return into;
  }

  private blockOf(space: number, cell: Cell): number {
    if (space !== SURFACE) return space;
    const { width } = this.world.surface;
    const y = (cell / width) | 0;
    return this.spaces + ((y >> BLOCK_BITS) + 1) * this.blocksAcross + ((cell - y * width) >> BLOCK_BITS) + 1;
  }
}

function cellsHeld({ width, height, cache }: Space, middle: Cell, reach: number, players: number): Cell[] {
  const x = middle % width;
  const y = (middle / width) | 0;
  const held: Cell[] = [];
  for (let row = Math.max(0, y - reach); row <= Math.min(height - 1, y + reach); row++) {
    const last = row * width + Math.min(width - 1, x + reach);
    for (let cell = row * width + Math.max(0, x - reach); cell <= last; cell++)
      if (cache.players[cell] & players) held.push(cell as Cell);
  }
  return held;
}
