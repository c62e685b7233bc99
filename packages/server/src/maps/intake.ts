import { refuse } from "@formicary/protocol";
import type { Request, Response } from "express";
import { Allowance } from "../door/allowance.ts";
import type { Door } from "../door/door.ts";
import { type BodyReader, bodyReader } from "../http/bodies.ts";
import { reject } from "../http/errors.ts";
import { spendOrRefuse } from "../http/guards.ts";
import type { MapChecker } from "./checker.ts";
import { bringsMap, readOrder } from "./order.ts";
import { tooLarge, type Upload } from "./upload.ts";

/** A body this small is read on the spot. It is more than any request needs that brings no map. */
const SMALL_BODY_BYTES = 2048;
/** As a JSON string, a map's text grows by its quotes and line breaks. */
const GROWTH = 1.5;
const NOT_JSON = refuse("not-json", "Send a JSON body, with Content-Type: application/json.");

/** Reads a request that may bring a stranger's map, within the limits on those. */
export class Intake {
  private readonly uploads: Allowance;
  private readonly bodyOf: BodyReader;

  constructor(
    private readonly checker: MapChecker,
    private readonly door: Door,
  ) {
    this.uploads = new Allowance(door.limits, "uploads");
    this.bodyOf = bodyReader(
      { type: "application/json", limit: door.limits.mapBytes * GROWTH + SMALL_BODY_BYTES, inflate: true },
      { tooLarge: tooLarge(door.limits).refusal, wrongType: NOT_JSON },
    );
  }

  async read(request: Request, response: Response): Promise<Upload> {
    const body = await this.bodyOf(request, response);
    if (body.length <= SMALL_BODY_BYTES) {
      const order = readOrder(body);
      if ("refusal" in order) reject(order);
      if (!bringsMap(order)) return { order };
    }
    await spendOrRefuse(this.uploads, this.door.addressOf(request));
    const upload = await this.checker.checkUpload(body);
    return "refusal" in upload ? reject(upload) : upload;
  }
}
