import type { Refusal } from "@formicary/protocol";
import express, {
  type NextFunction,
  type Request,
  type RequestHandler,
  type Response,
  Router,
} from "express";
import * as z from "zod";
import { addressOf } from "../door/address.ts";
import type { Door } from "../door/door.ts";
import { malformed } from "../refusals.ts";
import { HttpRefusal } from "./errors.ts";
import { allowOnly } from "./guards.ts";

/** Not `Basic`, to which a browser would put up its own dialog. */
export const CHALLENGE = { "WWW-Authenticate": 'Bearer realm="Formicary"' };
const COOKIE_DAYS = 30;
const guessSchema = z.strictObject({ password: z.string() });

export function needPassword({ password, trustedProxies }: Door): RequestHandler {
  return async (request: Request, _response: Response, next: NextFunction): Promise<void> => {
    const refusal = await password?.check(request, addressOf(request, trustedProxies));
    next(refusal && turnedAway(refusal));
  };
}

/** Gives a browser its cookie for the password. */
export function passwordRoute({ password, trustedProxies }: Door): Router {
  const routes = Router();
  routes
    .route("/")
    .post(express.json({ limit: "8kb" }), async (request, response) => {
      const parsed = guessSchema.safeParse(request.body);
      if (!parsed.success) throw new HttpRefusal(400, malformed("bad-request", parsed.error));
      if (password) {
        const refusal = await password.guess(parsed.data.password, addressOf(request, trustedProxies));
        if (refusal) throw turnedAway(refusal);
        response.cookie(password.cookie.name, password.cookie.value, {
          httpOnly: true,
          // Strict would ask again of everyone who follows a link from a chat.
          sameSite: "lax",
          secure: request.headers.origin?.startsWith("https:"),
          maxAge: COOKIE_DAYS * 86_400_000,
        });
      }
      response.json({ ok: true });
    })
    .all(allowOnly("POST"));
  return routes;
}

function turnedAway(refusal: Refusal): HttpRefusal {
  if (refusal.code === "too-many-guesses") return new HttpRefusal(429, refusal);
  return new HttpRefusal(401, refusal, { headers: CHALLENGE });
}
