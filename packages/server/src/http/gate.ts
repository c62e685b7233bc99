import type { Refusal } from "@formicary/protocol";
import express, {
  type NextFunction,
  type Request,
  type RequestHandler,
  type Response,
  Router,
} from "express";
import * as z from "zod";
import type { Door } from "../door/door.ts";
import { parsed } from "./bodies.ts";
import { HttpRefusal } from "./errors.ts";
import { allowOnly } from "./guards.ts";

/** Not `Basic`, to which a browser would put up its own dialog. */
export const CHALLENGE = { "WWW-Authenticate": 'Bearer realm="Formicary"' };
const COOKIE_DAYS = 30;
const guessSchema = z.strictObject({ password: z.string() });

export function needPassword({ password, addressOf }: Door): RequestHandler {
  return async (request: Request, _response: Response, next: NextFunction): Promise<void> => {
    const refusal = await password?.check(request, addressOf(request));
    next(refusal && turnedAway(refusal));
  };
}

/** Gives a browser its cookie for the password. */
export function passwordRoute({ password, addressOf }: Door): Router {
  const routes = Router();
  routes
    .route("/")
    .post(express.json({ limit: "8kb" }), async (request, response) => {
      const sent = parsed(guessSchema, request.body);
      if (password) {
        const refusal = await password.guess(sent.password, addressOf(request));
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
