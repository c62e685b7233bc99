import { BadFile } from "@formicary/archive";
import { refuse } from "@formicary/protocol";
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
  private last: Promise<unknown> = Promise.resolve();
  private waiting = 0;

  constructor(
    private readonly workerFile: URL,
    private readonly limits: Limits,
  ) {
    this.packer = new Packer(workerFile);
  }

  run<Result>(errand: (packer: Packer) => Promise<Result>): Promise<Result> {
    if (this.waiting >= MOST_WAITING) throw new HttpRefusal(503, BUSY, { headers: { "Retry-After": "5" } });
    this.waiting++;
    const done = this.last.then(() => this.attempt(errand)).finally(() => this.waiting--);
    this.last = done.catch(() => undefined);
    return done;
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
      if (error instanceof BadFile) {
        throw new HttpRefusal(error.code === "too-large" ? 413 : 400, refuse(error.code, error.message));
      }
      if (packer === this.packer) throw error;
      throw new HttpRefusal(503, refuse("too-slow", `That took too long. ${stated(limits, "stallSeconds")}`));
    } finally {
      clearTimeout(deadline);
    }
  }
}
