import { refuse } from "@formicary/protocol";
import type { Request, Response } from "express";
import pLimit from "p-limit";
import { type Limits, stated } from "../door/limits.ts";
import { type BodyReader, fileReader } from "../http/bodies.ts";
import { HttpRefusal, reject } from "../http/errors.ts";
import type { MapShelf } from "../maps/shelf.ts";
import type { Packer } from "../store/packer.ts";
import type { Filed } from "./filing.ts";

const MOST_WAITING = 8;
const BUSY = refuse("busy", `${MOST_WAITING} saves are waiting to be read already. Try again in a moment.`);

/** Reads strangers' saves one at a time, so that the pool always has a thread left for checkpoints. */
export class Uploads {
  private readonly fileIn: BodyReader;
  private readonly inTurn = pLimit(1);

  constructor(
    private readonly packer: Packer,
    private readonly shelf: MapShelf,
    private readonly limits: Limits,
  ) {
    this.fileIn = fileReader(limits, "saveBytes");
  }

  async read(request: Request, response: Response): Promise<Filed> {
    const file = await this.fileIn(request, response);
    const { activeCount, pendingCount } = this.inTurn;
    if (activeCount + pendingCount >= MOST_WAITING) throw new HttpRefusal(503, BUSY);
    const { name } = request.query;
    return this.inTurn(() => this.vet(file, typeof name === "string" ? name : ""));
  }

  private async vet(file: Uint8Array, name: string): Promise<Filed> {
    const { limits } = this;
    const shelved = await this.shelf.allHashes();
    const deadline = AbortSignal.timeout(limits.uploadSeconds * 1000);
    const vetted = await this.packer
      .runUntil(deadline, "vetSave", file, name, limits, shelved)
      .catch((error) => {
        if (!deadline.aborted) throw error;
        throw new HttpRefusal(
          413,
          refuse("too-slow", `The file took too long to read. ${stated(limits, "uploadSeconds")}`),
        );
      });
    return "refusal" in vetted ? reject(vetted) : vetted;
  }
}
