import { findGame } from "@formicary/games";
import { quote } from "@formicary/mapkit";
import { type CreatedMatch, type GameMap, refuse } from "@formicary/protocol";
import type { Request, Response } from "express";
import { DEFAULT_MAP } from "../defaults.ts";
import type { Desk } from "../desk.ts";
import type { Door } from "../door/door.ts";
import type { Atlas } from "../maps/atlas.ts";
import type { Intake } from "../maps/intake.ts";
import type { MatchOrder } from "../maps/order.ts";
import { HttpRefusal } from "./errors.ts";
import { hostMatch, mapPlayedIn } from "./hosting.ts";
import { ownerOf } from "./owner.ts";

const NOT_RANKABLE = refuse(
  "not-rankable",
  "Only a shipped map that has an end can be ranked. Ask for it by name.",
);

/** `POST /api/matches`. */
export class Creation {
  constructor(
    private readonly matches: Desk,
    private readonly atlas: Atlas,
    private readonly intake: Intake,
    private readonly door: Door,
  ) {}

  async create(request: Request, response: Response): Promise<CreatedMatch> {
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
    const terms = { speed, lobby, listed, spectators, keepRunning, ranked: order.ranked, board, owner };
    return hostMatch(this.matches, this.door, request, () => ({
      game,
      map,
      seed: seed ?? map.seed,
      ...terms,
    }));
  }

  private async boardFor(
    name: string,
    { mapOfMatch }: MatchOrder,
    uploaded: GameMap | undefined,
  ): Promise<string> {
    if (!uploaded && mapOfMatch === undefined && (await this.atlas.shelf.isRankable(name))) return name;
    throw new HttpRefusal(400, NOT_RANKABLE);
  }

  /** The operator's, or one that has passed the limits once already. */
  private knownMap(name: string, { mapOfMatch }: MatchOrder): Promise<GameMap> {
    return mapOfMatch === undefined ? this.atlas.playable(name) : mapPlayedIn(this.matches, mapOfMatch);
  }
}
