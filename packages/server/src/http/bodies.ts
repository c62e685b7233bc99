// Reading what a request brought, or else refusing it.
import { type Refusal, refuse } from "@formicary/protocol";
import express, { type Request, type Response } from "express";
import type * as z from "zod";
import { type Limits, stated } from "../door/limits.ts";
import { malformed } from "../refusals.ts";
import { HttpRefusal } from "./errors.ts";

const FILE_TYPE = "application/octet-stream";
const NOT_A_FILE = refuse("not-a-file", `Send the file as the body, with Content-Type: ${FILE_TYPE}.`);

export type BodyReader = (request: Request, response: Response) => Promise<Uint8Array>;

export function parsed<Schema extends z.ZodType>(schema: Schema, sent: unknown): z.output<Schema> {
  const { success, data, error } = schema.safeParse(sent);
  if (!success) throw new HttpRefusal(400, malformed("bad-request", error));
  return data;
}

/** For a route that decides when to read, so that nothing is read for a request that it refuses anyway. */
export function bodyReader(
  options: { type: string; limit: number; inflate: boolean },
  refusals: { tooLarge: Refusal; wrongType: Refusal },
): BodyReader {
  const takeBody = express.raw(options);
  return async (request, response): Promise<Uint8Array> => {
    const error = await new Promise((done) => takeBody(request, response, done));
    if ((error as { status?: number } | undefined)?.status === 413)
      throw new HttpRefusal(413, refusals.tooLarge);
    if (error) throw error;
    // Another site's page cannot send either type without asking first.
    if (request.body === undefined) throw new HttpRefusal(415, refusals.wrongType);
    return request.body;
  };
}

export function fileReader(limits: Limits, limit: "saveBytes" | "replayBytes"): BodyReader {
  const tooLarge = refuse("too-large", `The file is too large. ${stated(limits, limit)}`);
  return bodyReader(
    { type: FILE_TYPE, limit: limits[limit], inflate: false },
    { tooLarge, wrongType: NOT_A_FILE },
  );
}
