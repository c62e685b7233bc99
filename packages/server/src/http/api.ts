import { randomBytes } from "node:crypto";
import { findGame } from "@formicary/games";
import { checkMap, didYouMean, type MapCheck, quote, readMap } from "@formicary/mapkit";
import { type CreatedMatch, LIMITS, type NewMatch, newMatchSchema, refuse } from "@formicary/protocol";
import express, { type Request, type RequestHandler, type Response, Router } from "express";
import { DEFAULT_MAP } from "../defaults.ts";
import type { MapShelf } from "../map-shelf.ts";
import type { Matches } from "../matches.ts";
import { MATCH_FAILED, malformed, NO_SUCH_MATCH } from "../refusals.ts";
import { HttpRefusal } from "./errors.ts";

const UNNAMED_MAP = "Untitled";
/** As a JSON string, a map's text grows by its quotes and line breaks. */
const MOST_BODY_BYTES = LIMITS.mapBytes * 1.25;

export function apiRoutes(matches: Matches, shelf: MapShelf): Router {
  const api = Router();
  api
    .route("/maps")
    .get(async (_request, response) => response.json(await shelf.list()))
    .all(allowOnly("GET"));
  api
    .route("/matches")
    .get(async (_request, response) => response.json(await matches.list()))
    .post(express.json({ limit: MOST_BODY_BYTES }), async (request, response) => {
      const created = await createMatch(request, matches, shelf);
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

function allowOnly(methods: string): RequestHandler {
  return (_request: Request, response: Response): never => {
    response.set("Allow", methods);
    throw new HttpRefusal(405, refuse("wrong-method", `This address takes only ${methods}.`));
  };
}

async function createMatch(request: Request, matches: Matches, shelf: MapShelf): Promise<CreatedMatch> {
  // Another site's page cannot send this type without asking first, so it cannot start matches here.
  if (request.body === undefined) {
    throw new HttpRefusal(415, refuse("not-json", "Send a JSON body, with Content-Type: application/json."));
  }
  const parsed = newMatchSchema.safeParse(request.body);
  if (!parsed.success) throw new HttpRefusal(400, malformed("bad-request", parsed.error));
  const { game, seed, speed, lobby, listed, spectators } = parsed.data;
  if (!findGame(game)) throw new HttpRefusal(400, refuse("no-such-game", `There is no game ${quote(game)}.`));

  const { ok, map, errors } = await checkChosenMap(parsed.data, matches, shelf);
  if (!ok) {
    const [{ path, message }] = errors;
    const first = path ? `${path}: ${message}` : message;
    throw new HttpRefusal(400, refuse("bad-map", `The map cannot be played. ${first}`), errors);
  }
  if (map.game !== game) {
    throw new HttpRefusal(400, refuse("bad-map", `The map is for the game ${quote(map.game)}.`));
  }

  const hostToken = randomBytes(18).toString("base64url");
  const { id, opened } = matches.open({
    game,
    map,
    seed: seed ?? map.seed,
    speed,
    home: false,
    hostToken,
    lobby,
    listed,
    spectators,
  });
  const answer = await opened;
  if (!answer.ok)
    throw new HttpRefusal(answer.refusal.code === MATCH_FAILED.code ? 500 : 503, answer.refusal);
  const origin = request.host ? `${request.protocol}://${request.host}` : "";
  return { id, url: `${origin}/m/${id}`, hostToken };
}

async function checkChosenMap(chosen: NewMatch, matches: Matches, shelf: MapShelf): Promise<MapCheck> {
  const { map, mapText, mapOfMatch } = chosen;
  if ([map, mapText, mapOfMatch].filter((source) => source !== undefined).length > 1) {
    throw new HttpRefusal(400, refuse("bad-request", "Give only one of map, mapText and mapOfMatch."));
  }
  if (mapOfMatch !== undefined) {
    const played = await matches.mapOf(mapOfMatch);
    if (!played.ok) throw new HttpRefusal(played.refusal.code === "map-withheld" ? 403 : 404, played.refusal);
    return checkMap(played.map);
  }
  if (mapText !== undefined) return readMap(mapText, UNNAMED_MAP);
  if (typeof map === "object") return checkMap(map, UNNAMED_MAP);

  const name = map ?? DEFAULT_MAP;
  const check = await shelf.read(name);
  if (check) return check;
  const fix = didYouMean(name, [...(await shelf.files()).keys()]) ?? "GET /api/maps lists them.";
  throw new HttpRefusal(404, refuse("no-such-map", `There is no map named ${quote(name)}. ${fix}`));
}
