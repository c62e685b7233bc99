import type { Crowd } from "@formicary/protocol";

interface Known {
  readonly key: number;
  id: number;
  cellX: number;
  cellY: number;
}

/** Tells who is who after a keyframe, so that they keep their stride: by id, or for those without one by cell. */
export class Rekeying<Member extends Known> {
  private readonly unclaimed = new Map<number, Member[]>();

  constructor(before: readonly Member[]) {
    for (const member of before) {
      const name = nameOf(member.id, member.cellX, member.cellY);
      const alike = this.unclaimed.get(name);
      if (alike) alike.push(member);
      else this.unclaimed.set(name, [member]);
    }
  }

  claim({ key, id, x, y }: Crowd, place: number): Member | undefined {
    const member = this.unclaimed.get(nameOf(id[place], x[place], y[place]))?.pop();
    return member && { ...member, key: key[place] };
  }
}

function nameOf(id: number, x: number, y: number): number {
  return id || -1 - (y * 2 ** 16 + x);
}
