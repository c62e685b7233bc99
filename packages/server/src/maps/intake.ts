import { refuse } from "@formicary/protocol";
import express, { type Request, type RequestHandler, type Response } from "express";
import { addressOf } from "../door/address.ts";
import { Allowance } from "../door/allowance.ts";
import type { Door } from "../door/door.ts";
import { HttpRefusal } from "../http/errors.ts";
import { spendOrRefuse } from "../http/guards.ts";
import type { MapChecker } from "./checker.ts";
import { bringsMap, type Rejection, readOrder } from "./order.ts";
import { tooLarge, type Upload } from "./upload.ts";

/** A body this small is read on the spot. It is more than any request needs that brings no map. */
const SMALL_BODY_BYTES = 2048;
/** As a JSON string, a map's text grows by its quotes and line breaks. */
const GROWTH = 1.5;
const NOT_JSON = refuse("not-json", "Send a JSON body, with Content-Type: application/json.");

/** Reads a request that may bring a stranger's map, within the limits on those. */
export class Intake {
  private readonly uploads: Allowance;
  private readonly takeBody: RequestHandler;

  constructor(
    private readonly checker: MapChecker,
    private readonly door: Door,
  ) {
    this.uploads = new Allowance(door.limits, "uploads");
    this.takeBody = express.raw({
      type: "application/json",
      limit: door.limits.mapBytes * GROWTH + SMALL_BODY_BYTES,
    });
  }

  private async bodyOf(request: Request, response: Response): Promise<Uint8Array> {
    const error = await new Promise((done) => this.takeBody(request, response, done));
    if ((error as { status?: number } | undefined)?.status === 413) reject(tooLarge(this.door.limits));
    if (error) throw error;
    // Another site's page cannot send this type without asking first.
    if (request.body === undefined) throw new HttpRefusal(415, NOT_JSON);
    return request.body;
  }

  async read(request: Request, response: Response): Promise<Upload> {
    const body = await this.bodyOf(request, response);
    if (body.length <= SMALL_BODY_BYTES) {
      const order = readOrder(body);
      if ("refusal" in order) reject(order);
      if (!bringsMap(order)) return { order };
    }
    await spendOrRefuse(this.uploads, addressOf(request, this.door.trustedProxies));
    const upload = await this.checker.checkUpload(body);
    return "refusal" in upload ? reject(upload) : upload;
  }
}

export function reject({ status, refusal, problems }: Rejection): never {
  throw new HttpRefusal(status, refusal, { problems });
}
