import { refuse } from "@formicary/protocol";
import { Router } from "express";
import type { Desk } from "../desk.ts";
import type { Door } from "../door/door.ts";
import { credentialIn } from "../door/password.ts";
import { SHUTTING_DOWN } from "../refusals.ts";
import { isSecret } from "../secrets.ts";
import { HttpRefusal } from "./errors.ts";
import { CHALLENGE } from "./gate.ts";
import { allowOnly } from "./guards.ts";

const NOT_OPERATOR = refuse(
  "not-operator",
  "That needs the operator's key. The server prints it at each start.",
);
const ENDED = refuse("ended-by-operator", "The server's operator ended this match.");

/** For whoever holds the key that the server printed. */
export function operatorRoutes(matches: Desk, { operatorKey }: Door): Router {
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
      const answer = await matches.ask(params.id, { type: "close", reason: ENDED });
      if (!answer.ok)
        throw new HttpRefusal(
          ["not-stored", SHUTTING_DOWN.code].includes(answer.refusal.code) ? 503 : 404,
          answer.refusal,
        );
      response.json({ ok: true });
    })
    .all(allowOnly("DELETE"));
  return routes;
}
