import { findGame } from "@formicary/games";
import { quote } from "@formicary/mapkit";
import { type CreatedMatch, refuse } from "@formicary/protocol";
import type { Request, Response } from "express";
import { DEFAULT_MAP } from "../defaults.ts";
import type { Desk } from "../desk.ts";
import { addressOf } from "../door/address.ts";
import type { Door } from "../door/door.ts";
import type { Atlas } from "../maps/atlas.ts";
import type { Intake } from "../maps/intake.ts";
import type { MatchOrder } from "../maps/order.ts";
import type { Upload } from "../maps/upload.ts";
import { MATCH_FAILED, NO_SUCH_MATCH } from "../refusals.ts";
import { newSecret } from "../secrets.ts";
import { HttpRefusal } from "./errors.ts";
import { spendOrRefuse } from "./guards.ts";
import { ownerOf } from "./owner.ts";

const NOT_RANKABLE = refuse(
  "not-rankable",
  "Only a shipped map that has an end can be ranked. Ask for it by name.",
);

type CheckedMap = NonNullable<Upload["map"]>;

/** `POST /api/matches`. */
export class Creation {
  constructor(
    private readonly matches: Desk,
    private readonly atlas: Atlas,
    private readonly intake: Intake,
    private readonly door: Door,
  ) {}

  async create(request: Request, response: Response): Promise<CreatedMatch> {
    const address = addressOf(request, this.door.trustedProxies);
    const { order, map: uploaded } = await this.intake.read(request, response);
    const { seed, speed, lobby, listed, spectators, keepRunning } = order;
    const usualMap = order.game === undefined ? DEFAULT_MAP : findGame(order.game)?.usualMap;
    if (!usualMap)
      throw new HttpRefusal(400, refuse("no-such-game", `There is no game ${quote(order.game)}.`));
    const name = typeof order.map === "string" ? order.map : usualMap;
    const map = uploaded ?? (await this.knownMap(name, order));
    const { game = map.game } = order;
    if (map.game !== game) {
      throw new HttpRefusal(400, refuse("bad-map", `The map is for the game ${quote(map.game)}.`));
    }

    const board = order.ranked ? await this.boardFor(name, order, uploaded) : undefined;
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

  private async boardFor(
    name: string,
    { mapOfMatch }: MatchOrder,
    uploaded: CheckedMap | undefined,
  ): Promise<string> {
    if (!uploaded && mapOfMatch === undefined && (await this.atlas.shelf.isRankable(name))) return name;
    throw new HttpRefusal(400, NOT_RANKABLE);
  }

  /** The operator's, or one that has passed the limits once already. */
  private async knownMap(name: string, { mapOfMatch }: MatchOrder): Promise<CheckedMap> {
    if (mapOfMatch !== undefined) {
      const played = await this.matches.mapOf(mapOfMatch);
      if (played.ok) return played.map as CheckedMap;
      throw new HttpRefusal(played.refusal.code === NO_SUCH_MATCH.code ? 404 : 403, played.refusal);
    }
    return this.atlas.playable(name);
  }
}
