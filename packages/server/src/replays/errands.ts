import { refuse } from "@formicary/protocol";
import pLimit from "p-limit";
import { type Limits, stated } from "../door/limits.ts";
import { HttpRefusal } from "../http/errors.ts";
import { Packer } from "../store/packer.ts";

const MOST_WAITING = 8;
const BUSY = refuse("busy", "The server is busy with other replays. Try again in a moment.");

/**
 * What people ask of a whole recording: one at a time, which bounds the memory, and in a pool of its own, so that
 * no match waits for its checkpoint meanwhile.
 */
export class Errands {
  private packer: Packer;
  private readonly inTurn = pLimit(1);

  constructor(
    private readonly workerFile: URL,
    private readonly limits: Limits,
  ) {
    this.packer = new Packer(workerFile);
  }

  run<Result>(errand: (packer: Packer) => Promise<Result>): Promise<Result> {
    const { activeCount, pendingCount } = this.inTurn;
    if (activeCount + pendingCount >= MOST_WAITING)
      throw new HttpRefusal(503, BUSY, { headers: { "Retry-After": "5" } });
    return this.inTurn(() => this.attempt(errand));
  }

  close(): Promise<void> {
    return this.packer.close();
  }

  private async attempt<Result>(errand: (packer: Packer) => Promise<Result>): Promise<Result> {
    const { packer, limits } = this;
    const deadline = setTimeout(() => {
      this.packer = new Packer(this.workerFile);
      packer.close();
    }, limits.stallSeconds * 1000);
    try {
      return await errand(packer);
    } catch (error) {
      if (packer === this.packer) throw error;
      throw new HttpRefusal(503, refuse("too-slow", `That took too long. ${stated(limits, "stallSeconds")}`));
    } finally {
      clearTimeout(deadline);
    }
  }
}
