import { mapSchemaText, quote, writeMap } from "@formicary/mapkit";
import { refuse } from "@formicary/protocol";
import { type Request, type RequestHandler, type Response, Router } from "express";
import type { Desk } from "../desk.ts";
import { Allowance } from "../door/allowance.ts";
import type { Door } from "../door/door.ts";
import { HttpRefusal } from "../http/errors.ts";
import { allowOnly, spendOrRefuse } from "../http/guards.ts";
import { mapPlayedIn } from "../http/hosting.ts";
import { needOwner, needOwnerOrOperator, ownerOf } from "../http/owner.ts";
import type { Atlas } from "./atlas.ts";
import type { MapChecker } from "./checker.ts";
import type { Intake } from "./intake.ts";
import type { Keepable } from "./kept-maps.ts";

const NO_MAP = refuse("bad-request", "Send the map as mapText, which is its file's text.");

interface Surroundings {
  atlas: Atlas;
  intake: Intake;
  checker: MapChecker;
  matches: Desk;
}

/** `/api/maps`, and the picture of a match's map. */
export function mapRoutes({ atlas, intake, checker, matches }: Surroundings, door: Door): Router {
  const drawings = new Allowance(door.limits, "uploads");

  async function keepable(request: Request, response: Response): Promise<Keepable> {
    const { map, mapText } = await intake.read(request, response);
    if (!map) throw new HttpRefusal(400, NO_MAP);
    return { map, text: mapText ?? writeMap(map), preview: await checker.preview(map) };
  }

  async function needOwnMap(request: Request<{ name: string }>): Promise<string> {
    const { name } = request.params;
    const owner = await atlas.kept.find(name, "owner");
    if (owner === undefined)
      throw new HttpRefusal(404, refuse("no-such-map", `Nobody has kept a map named ${quote(name)}.`));
    needOwnerOrOperator(request, owner, door);
    return name;
  }

  const routes = Router();
  routes
    .route("/maps")
    .get(async (request, response) => response.json(await atlas.list(ownerOf(request))))
    .post(async (request, response) => {
      const owner = needOwner(request);
      response.status(201).json(await atlas.kept.add(await keepable(request, response), owner));
    })
    .all(allowOnly("GET, POST"));
  routes
    .route("/maps/:name")
    .get(async ({ params }, response) => response.type("json").send(await atlas.textOf(params.name)))
    .put(async (request, response) =>
      response.json(await atlas.kept.replace(await needOwnMap(request), await keepable(request, response))),
    )
    .delete(async (request, response) => {
      await atlas.kept.remove(await needOwnMap(request));
      response.json({ ok: true });
    })
    .all(allowOnly("GET, PUT, DELETE"));
  routes
    .route("/maps/:name/preview.png")
    .get(async ({ params }, response) => sendPicture(response, await atlas.previewOf(params.name)))
    .all(allowOnly("GET"));
  routes
    .route("/matches/:id/preview.png")
    .get(async (request, response) => {
      await spendOrRefuse(drawings, door.addressOf(request));
      sendPicture(response, await checker.preview(await mapPlayedIn(matches, request.params.id)));
    })
    .all(allowOnly("GET"));
  return routes;
}

/** It is the same on every server, so it needs no password, and any editor may fetch it. */
export function schemaRoute(): RequestHandler {
  let text: string | undefined;
  return (_request, response): void => {
    text ??= mapSchemaText();
    response.set({ "Access-Control-Allow-Origin": "*", "Cross-Origin-Resource-Policy": "cross-origin" });
    response.type("json").send(text);
  };
}

/** A browser may keep it, but asks whether it has changed. */
function sendPicture(response: Response, png: Uint8Array): void {
  response.set("Cache-Control", "private, no-cache").type("png").send(Buffer.from(png));
}
