import type { ServerFacts } from "@formicary/protocol";
import { Router } from "express";
import type { Desk } from "../desk.ts";
import type { Door } from "../door/door.ts";
import { limitsByFlag } from "../door/limits.ts";
import { NO_SUCH_MATCH } from "../refusals.ts";
import type { Creation } from "./creation.ts";
import { HttpRefusal } from "./errors.ts";
import { allowOnly } from "./guards.ts";

export function apiRoutes(matches: Desk, creation: Creation, door: Door): Router {
  const api = Router();
  api
    .route("/server")
    .get((request, response) => {
      const facts: ServerFacts = {
        inviteUrl: door.invites.betterUrl(request),
        limits: limitsByFlag(door.limits),
      };
      response.json(facts);
    })
    .all(allowOnly("GET"));
  api
    .route("/matches")
    .get(async (_request, response) => response.json(await matches.list()))
    .post(async (request, response) => {
      const created = await creation.create(request, response);
      response.status(201).location(`/api/matches/${created.id}`).json(created);
    })
    .all(allowOnly("GET, POST"));
  api
    .route("/matches/:id")
    .get(async ({ params }, response) => {
      const listing = await matches.describe(params.id);
      if (!listing) throw new HttpRefusal(404, NO_SUCH_MATCH);
      response.json(listing);
    })
    .all(allowOnly("GET"));
  return api;
}
