import { findGame } from "@formicary/games";
import { didYouMean, quote } from "@formicary/mapkit";
import { type CreatedMatch, refuse } from "@formicary/protocol";
import express, { type Request, type RequestHandler, type Response } from "express";
import { DEFAULT_MAP } from "../defaults.ts";
import { addressOf } from "../door/address.ts";
import { Allowance } from "../door/allowance.ts";
import type { Door } from "../door/door.ts";
import type { MapChecker } from "../maps/checker.ts";
import { bringsMap, type MatchOrder, type Rejection, readOrder, unplayable } from "../maps/order.ts";
import type { MapShelf } from "../maps/shelf.ts";
import { tooLarge, type Upload } from "../maps/upload.ts";
import type { Matches } from "../matches.ts";
import { MATCH_FAILED, NO_SUCH_MATCH } from "../refusals.ts";
import { newSecret } from "../secrets.ts";
import { HttpRefusal } from "./errors.ts";
import { spendOrRefuse } from "./guards.ts";
import { ownerOf } from "./owner.ts";

/** A body this small is read on the spot. It is more than any request needs that brings no map. */
const SMALL_BODY_BYTES = 2048;
/** As a JSON string, a map's text grows by its quotes and line breaks. */
const GROWTH = 1.5;
const NOT_JSON = refuse("not-json", "Send a JSON body, with Content-Type: application/json.");
const NOT_RANKABLE = refuse(
  "not-rankable",
  "Only a shipped map that has an end can be ranked. Ask for it by name.",
);

type CheckedMap = NonNullable<Upload["map"]>;

/** `POST /api/matches`. */
export class Creation {
  private readonly uploads: Allowance;
  private readonly takeBody: RequestHandler;

  constructor(
    private readonly matches: Matches,
    private readonly shelf: MapShelf,
    private readonly checker: MapChecker,
    private readonly door: Door,
  ) {
    this.uploads = new Allowance(door.limits, "uploads");
    this.takeBody = express.raw({
      type: "application/json",
      limit: door.limits.mapBytes * GROWTH + SMALL_BODY_BYTES,
    });
  }

  async create(request: Request, response: Response): Promise<CreatedMatch> {
    const address = addressOf(request, this.door.trustedProxies);
    const { order, map: uploaded } = await this.read(await this.bodyOf(request, response), address);
    const { game, seed, speed, lobby, listed, spectators, keepRunning } = order;
    if (!findGame(game))
      throw new HttpRefusal(400, refuse("no-such-game", `There is no game ${quote(game)}.`));
    const map = uploaded ?? (await this.knownMap(order));
    if (map.game !== game) {
      throw new HttpRefusal(400, refuse("bad-map", `The map is for the game ${quote(map.game)}.`));
    }

    const board = order.ranked ? await this.boardFor(order, uploaded) : undefined;
    const owner = ownerOf(request);

    await spendOrRefuse(this.door.creations, address);
    const hostToken = newSecret();
    const plan = { game, map, seed: seed ?? map.seed, speed, lobby, listed, spectators, keepRunning };
    const { id, opened } = this.matches.open({
      ...plan,
      ranked: order.ranked,
      board,
      owner,
      home: false,
      hostToken,
    });
    const answer = await opened;
    if (answer.ok) return { id, url: this.door.invites.linkTo(id, request), hostToken };
    if (answer.refusal.code === MATCH_FAILED.code) throw new HttpRefusal(500, answer.refusal);
    await this.door.creations.refund(address);
    throw new HttpRefusal(503, answer.refusal);
  }

  private async bodyOf(request: Request, response: Response): Promise<Uint8Array> {
    const error = await new Promise((done) => this.takeBody(request, response, done));
    if ((error as { status?: number } | undefined)?.status === 413) reject(tooLarge(this.door.limits));
    if (error) throw error;
    // Another site's page cannot send this type without asking first.
    if (request.body === undefined) throw new HttpRefusal(415, NOT_JSON);
    return request.body;
  }

  private async read(body: Uint8Array, address: string): Promise<Upload> {
    if (body.length <= SMALL_BODY_BYTES) {
      const order = readOrder(body);
      if ("refusal" in order) reject(order);
      if (!bringsMap(order)) return { order };
    }
    await spendOrRefuse(this.uploads, address);
    const upload = await this.checker.checkUpload(body);
    return "refusal" in upload ? reject(upload) : upload;
  }

  private async boardFor({ map, mapOfMatch }: MatchOrder, uploaded: CheckedMap | undefined): Promise<string> {
    const name = typeof map === "string" ? map : DEFAULT_MAP;
    if (!uploaded && mapOfMatch === undefined && (await this.shelf.isRankable(name))) return name;
    throw new HttpRefusal(400, NOT_RANKABLE);
  }

  /** The operator's, or one that has passed the limits once already. */
  private async knownMap({ map, mapOfMatch }: MatchOrder): Promise<CheckedMap> {
    if (mapOfMatch !== undefined) {
      const played = await this.matches.mapOf(mapOfMatch);
      if (played.ok) return played.map as CheckedMap;
      throw new HttpRefusal(played.refusal.code === NO_SUCH_MATCH.code ? 404 : 403, played.refusal);
    }
    const name = typeof map === "string" ? map : DEFAULT_MAP;
    const check = await this.shelf.read(name);
    if (check) return check.ok ? check.map : reject(unplayable(check.errors));
    const fix = didYouMean(name, [...(await this.shelf.files()).keys()]) ?? "GET /api/maps lists them.";
    throw new HttpRefusal(404, refuse("no-such-map", `There is no map named ${quote(name)}. ${fix}`));
  }
}

function reject({ status, refusal, problems }: Rejection): never {
  throw new HttpRefusal(status, refusal, { problems });
}
