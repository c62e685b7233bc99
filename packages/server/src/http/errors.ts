import { type HttpError, LIMITS, type Problem, type Refusal, refuse } from "@formicary/protocol";
import type { ErrorRequestHandler, NextFunction, Request, Response } from "express";
import type { Logger } from "pino";

/** Thrown by a route, to answer with an error. */
export class HttpRefusal extends Error {
  constructor(
    readonly status: number,
    readonly refusal: Refusal,
    readonly problems?: Problem[],
  ) {
    super(refusal.message);
  }
}

/** Turns every error into JSON. What was not the sender's fault is logged, and its detail kept back. */
export function answerErrors(log: Logger): ErrorRequestHandler {
  return (error: Error, _request: Request, response: Response, next: NextFunction): void => {
    if (response.headersSent) {
      next(error);
      return;
    }
    const known = error instanceof HttpRefusal ? error : fromMiddleware(error);
    if (!known) log.error({ err: error }, "A request failed");
    const { status, refusal, problems } =
      known ?? new HttpRefusal(500, refuse("server-error", "The server failed. Its log says why."));
    response.status(status).json({ error: { ...refusal, problems } } satisfies HttpError);
  };
}

function fromMiddleware(error: Error & { status?: number; type?: string }): HttpRefusal | undefined {
  const { status = 500, type, message } = error;
  if (status >= 500) return undefined;
  if (type === "entity.too.large") {
    const limit = `${LIMITS.mapBytes / 2 ** 20} MB`;
    return new HttpRefusal(
      status,
      refuse("too-large", `The request is too large. A map's limit is ${limit}.`),
    );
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
