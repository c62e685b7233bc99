import { saveFileName } from "@formicary/protocol";
import express, { type Request, Router } from "express";
import type { Desk } from "../desk.ts";
import type { Door } from "../door/door.ts";
import { HttpRefusal } from "../http/errors.ts";
import { allowOnly } from "../http/guards.ts";
import { isOperator, needOwnerOrOperator, ownerOf } from "../http/owner.ts";
import type { MapShelf } from "../maps/shelf.ts";
import type { Store } from "../store/store.ts";
import { Cabinet, listingOf, type SaveRow } from "./cabinet.ts";
import { Codes } from "./codes.ts";
import { NO_SUCH_SAVE, Saving } from "./saving.ts";
import { Uploads } from "./uploads.ts";

const json = express.json({ limit: "4kb" });

/** `/api/saves`, `/api/exports` and `/api/codes`. */
export function saveRoutes(matches: Desk, store: Store, shelf: MapShelf, door: Door): Router {
  const saving = new Saving(matches, store, door);
  const codes = new Codes(saving, matches, store.database, door);
  const uploads = new Uploads(store.packer, shelf, door.limits);
  const { cabinet } = saving;

  async function readable(request: Request<{ id: string }>): Promise<SaveRow> {
    const row = await needSave(cabinet, request.params.id);
    if (row.owner !== null) needOwnerOrOperator(request, row.owner, door);
    return row;
  }

  const routes = Router();
  routes
    .route("/saves")
    .get(async (request, response) => {
      const owner = ownerOf(request);
      const rows = await (isOperator(request, door) ? cabinet.all() : cabinet.openTo(owner));
      response.json(rows.map((row) => listingOf(row, owner)));
    })
    .post(json, async (request, response) => {
      response.status(201).json(listingOf(await saving.keep(await saving.take(request))));
    })
    .all(allowOnly("GET, POST"));
  routes
    .route("/saves/upload")
    .post(async (request, response) => {
      const owner = await saving.admit(request);
      response.status(201).json(listingOf(await saving.file(await uploads.read(request, response), owner)));
    })
    .all(allowOnly("POST"));
  routes
    .route("/saves/:id")
    .delete(async (request, response) => {
      const { id, owner } = await needSave(cabinet, request.params.id);
      needOwnerOrOperator(request, owner, door);
      await cabinet.remove(id);
      response.json({ ok: true });
    })
    .all(allowOnly("DELETE"));
  routes
    .route("/saves/:id/file")
    .get(async (request, response) => {
      const row = await readable(request);
      const file = await saving.fileOf(row);
      response.attachment(saveFileName(row.name)).type("application/octet-stream").end(file);
    })
    .all(allowOnly("GET"));
  routes
    .route("/saves/:id/load")
    .post(async (request, response) =>
      response.status(201).json(await saving.load(await readable(request), request)),
    )
    .all(allowOnly("POST"));
  routes
    .route("/exports")
    .post(json, async (request, response) => response.json({ mapText: await saving.exportMap(request) }))
    .all(allowOnly("POST"));
  routes
    .route("/codes")
    .post(json, async (request, response) => response.status(201).json(await codes.create(request)))
    .all(allowOnly("POST"));
  routes
    .route("/codes/enter")
    .post(json, async (request, response) => response.json(await codes.enter(request)))
    .all(allowOnly("POST"));
  return routes;
}

/** `/api/operator/saves`, behind the check of the operator's key. */
export function operatorSaveRoutes({ database }: Store): Router {
  const cabinet = new Cabinet(database);
  const routes = Router();
  routes
    .route("/saves")
    .get(async (_request, response) => response.json((await cabinet.all()).map((row) => listingOf(row))))
    .all(allowOnly("GET"));
  routes
    .route("/saves/:id")
    .delete(async ({ params }, response) => {
      await cabinet.remove((await needSave(cabinet, params.id)).id);
      response.json({ ok: true });
    })
    .all(allowOnly("DELETE"));
  return routes;
}

async function needSave(cabinet: Cabinet, id: string): Promise<SaveRow> {
  const row = await cabinet.find("id", id);
  if (!row) throw new HttpRefusal(404, NO_SUCH_SAVE);
  return row;
}
