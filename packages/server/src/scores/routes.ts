import type { Scoreboard } from "@formicary/protocol";
import { Router } from "express";
import { allowOnly } from "../http/guards.ts";
import type { MapShelf } from "../maps/shelf.ts";
import type { Database } from "../store/database.ts";
import { entriesOf } from "./board.ts";

/** `GET /api/scores`. */
export function scoreRoutes(database: Database, shelf: MapShelf): Router {
  const routes = Router();
  routes
    .route("/")
    .get(async (_request, response) => {
      const boards: Scoreboard[] = [];
      for (const { game, name, title, rankable } of await shelf.list()) {
        if (rankable) boards.push({ game, map: name, title, entries: await entriesOf(database, game, name) });
      }
      response.json(boards);
    })
    .all(allowOnly("GET"));
  return routes;
}
