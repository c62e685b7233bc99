import { type Answer, refuse } from "@formicary/protocol";
import { Router } from "express";
import type { Door } from "../door/door.ts";
import { credentialIn } from "../door/password.ts";
import type { Matches } from "../matches.ts";
import { isSecret } from "../secrets.ts";
import { HttpRefusal } from "./errors.ts";
import { CHALLENGE } from "./gate.ts";
import { allowOnly } from "./guards.ts";

const NOT_OPERATOR = refuse(
  "not-operator",
  "That needs the operator's key. The server prints a new one at each start.",
);
const ENDED = refuse("ended-by-operator", "The server's operator ended this match.");

/** For whoever holds the key that the server printed. */
export function operatorRoutes(matches: Matches, { operatorKey }: Door): Router {
  const routes = Router();
  routes.use(({ headers }, _response, next) => {
    const known = isSecret(credentialIn(headers.authorization) ?? "", operatorKey);
    next(known ? undefined : new HttpRefusal(401, NOT_OPERATOR, { headers: CHALLENGE }));
  });
  routes
    .route("/matches")
    .get(async (_request, response) => response.json(await matches.listAll()))
    .all(allowOnly("GET"));
  routes
    .route("/matches/:id")
    .delete(async ({ params }, response) => {
      const answer = await new Promise<Answer>((reply) =>
        matches.send(params.id, { type: "close", reason: ENDED }, reply),
      );
      if (!answer.ok) throw new HttpRefusal(answer.refusal.code === "not-stored" ? 503 : 404, answer.refusal);
      response.json({ ok: true });
    })
    .all(allowOnly("DELETE"));
  return routes;
}
