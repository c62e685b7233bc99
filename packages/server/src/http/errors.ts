import { BadFile } from "@formicary/archive";
import { type HttpError, type Problem, type Refusal, refuse } from "@formicary/protocol";
import type { ErrorRequestHandler, NextFunction, Request, Response } from "express";
import type { Door } from "../door/door.ts";
import { SERVER_ERROR } from "../refusals.ts";
import { notStored, StoreError } from "../store/store-error.ts";

/** Thrown by a route, to answer with an error. */
export class HttpRefusal extends Error {
  constructor(
    readonly status: number,
    readonly refusal: Refusal,
    readonly extras: { problems?: Problem[]; headers?: Record<string, string> } = {},
  ) {
    super(refusal.message);
  }
}

/** An `HttpRefusal` in a form that can pass between threads. */
export interface Rejection {
  status: number;
  refusal: Refusal;
  problems?: Problem[];
}

export function reject({ status, refusal, problems }: Rejection): never {
  throw new HttpRefusal(status, refusal, { problems });
}

/** Turns every error into JSON. What was not the sender's fault is logged, and its detail kept back. */
export function answerErrors({ log, metrics }: Door): ErrorRequestHandler {
  return (error: Error, _request: Request, response: Response, next: NextFunction): void => {
    if (response.headersSent) {
      next(error);
      return;
    }
    const known = error instanceof HttpRefusal ? error : (fromStorage(error) ?? fromMiddleware(error));
    if (!known || error instanceof StoreError) log.error({ err: error }, "A request failed");
    const { status, refusal, extras } = known ?? new HttpRefusal(500, SERVER_ERROR);
    metrics.countRefusal(refusal);
    response.status(status).set(extras.headers ?? {});
    response.json({ error: { ...refusal, problems: extras.problems } } satisfies HttpError);
  };
}

function fromStorage(error: Error): HttpRefusal | undefined {
  if (error instanceof BadFile)
    return new HttpRefusal(error.code === "too-large" ? 413 : 400, refuse(error.code, error.message));
  return error instanceof StoreError && error.trouble ? new HttpRefusal(503, notStored(error)) : undefined;
}

function fromMiddleware(
  error: Error & { status?: number; type?: string; limit?: number },
): HttpRefusal | undefined {
  const { status = 500, type, message, limit } = error;
  if (status >= 500) return undefined;
  if (type === "entity.too.large") {
    return new HttpRefusal(status, refuse("too-large", `The body is over the limit of ${limit} bytes.`));
  }
  if (type === "entity.parse.failed") {
    return new HttpRefusal(status, refuse("bad-json", `The body is not JSON: ${message}`));
  }
  if (status === 404) return notFound();
  return new HttpRefusal(status, refuse("bad-request", message));
}

export function notFound(): HttpRefusal {
  return new HttpRefusal(404, refuse("not-found", "There is nothing at this address."));
}
