import { refuse } from "@formicary/protocol";
import type { NextFunction, Request, RequestHandler, Response } from "express";
import { Allowance } from "../door/allowance.ts";
import type { Door } from "../door/door.ts";
import { HttpRefusal } from "./errors.ts";

const READS = ["GET", "HEAD"];

/** Another site may link here, but not write here. What it reads, the browser keeps from it. */
export function ownPagesOnly({ origins }: Door): RequestHandler {
  return (request: Request, _response: Response, next: NextFunction): void => {
    const refusal =
      origins.checkHost(request) ?? (READS.includes(request.method) ? undefined : origins.checkPage(request));
    next(refusal && new HttpRefusal(403, refusal));
  };
}

export function limitRate({ limits, addressOf }: Door): RequestHandler {
  const allowance = new Allowance(limits, "httpRate");
  return async (request: Request, _response: Response, next: NextFunction): Promise<void> => {
    await spendOrRefuse(allowance, addressOf(request));
    next();
  };
}

export async function spendOrRefuse(allowance: Allowance, address: string): Promise<void> {
  const overdraft = await allowance.spend(address);
  if (!overdraft) return;
  throw new HttpRefusal(429, overdraft.refusal, { headers: { "Retry-After": `${overdraft.waitSeconds}` } });
}

export function uncached(_request: Request, response: Response, next: NextFunction): void {
  response.set("Cache-Control", "no-store");
  next();
}

export function allowOnly(methods: string): RequestHandler {
  return (): never => {
    const refusal = refuse("wrong-method", `This address takes only ${methods}.`);
    throw new HttpRefusal(405, refusal, { headers: { Allow: methods } });
  };
}
