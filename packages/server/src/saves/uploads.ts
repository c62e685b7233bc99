import { refuse } from "@formicary/protocol";
import express, { type Request, type RequestHandler, type Response } from "express";
import { type Limits, stated } from "../door/limits.ts";
import { HttpRefusal } from "../http/errors.ts";
import type { MapShelf } from "../maps/shelf.ts";
import type { Packer } from "../store/packer.ts";
import type { Filed } from "./filing.ts";

const MOST_WAITING = 8;
const NOT_A_FILE = refuse(
  "not-a-file",
  "Send the file as the body, with Content-Type: application/octet-stream.",
);
const BUSY = refuse("busy", `${MOST_WAITING} saves are waiting to be read already. Try again in a moment.`);

/** Reads strangers' saves one at a time, so that the pool always has a thread left for checkpoints. */
export class Uploads {
  private readonly takeBody: RequestHandler;
  private last: Promise<unknown> = Promise.resolve();
  private waiting = 0;

  constructor(
    private readonly packer: Packer,
    private readonly shelf: MapShelf,
    private readonly limits: Limits,
  ) {
    this.takeBody = express.raw({ limit: limits.saveBytes, inflate: false });
  }

  async read(request: Request, response: Response): Promise<Filed> {
    const error = await new Promise((done) => this.takeBody(request, response, done));
    if ((error as { status?: number } | undefined)?.status === 413) {
      throw new HttpRefusal(
        413,
        refuse("too-large", `The file is too large. ${stated(this.limits, "saveBytes")}`),
      );
    }
    if (error) throw error;
    if (request.get("content-type") !== "application/octet-stream") throw new HttpRefusal(415, NOT_A_FILE);
    if (this.waiting >= MOST_WAITING) throw new HttpRefusal(503, BUSY);

    const { name } = request.query;
    const turn = this.last.then(() =>
      this.vet(request.body ?? new Uint8Array(), typeof name === "string" ? name : ""),
    );
    this.waiting++;
    this.last = turn.catch(() => undefined).then(() => this.waiting--);
    return turn;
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
    if ("refusal" in vetted)
      throw new HttpRefusal(vetted.status, vetted.refusal, { problems: vetted.problems });
    return vetted;
  }
}
