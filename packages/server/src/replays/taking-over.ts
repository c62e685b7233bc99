import type { Save } from "@formicary/archive";
import { refuse, type TakenOver, takeOverSchema } from "@formicary/protocol";
import type { Request } from "express";
import type { Desk } from "../desk.ts";
import type { Door } from "../door/door.ts";
import { parsed } from "../http/bodies.ts";
import { HttpRefusal, reject } from "../http/errors.ts";
import { hostMatch } from "../http/hosting.ts";
import { ownerOf } from "../http/owner.ts";
import type { MapChecker } from "../maps/checker.ts";
import type { Database } from "../store/database.ts";
import { NO_SUCH_REPLAY, openReplay } from "./catalogue.ts";
import type { Errands } from "./errands.ts";
import { type ReplayRow, recordingOf } from "./parts.ts";

const OVER_BY_THEN = refuse("match-over", "The match was over by then. Choose an earlier moment.");

/** `POST /api/replays/:id/take-over`. */
export class TakingOver {
  constructor(
    private readonly database: Database,
    private readonly errands: Errands,
    private readonly matches: Desk,
    private readonly checker: MapChecker,
    private readonly door: Door,
  ) {}

  async start(id: string, request: Request): Promise<TakenOver> {
    const order = parsed(takeOverSchema, request.body);
    const [replay, owner] = [await openReplay(this.database, id), ownerOf(request)];
    const { tick, speed, listed } = order;
    if (tick < replay.first_tick || tick > replay.last_tick) {
      const message = `tick: The replay runs from ${replay.first_tick} to ${replay.last_tick}.`;
      throw new HttpRefusal(400, refuse("bad-request", message));
    }
    let moment = { tick, rulesDiffer: false };
    const created = await hostMatch(this.matches, this.door, request, async () => {
      const { save: from, rulesDiffer } = await this.momentOf(replay, tick);
      moment = { tick: from.tick, rulesDiffer };
      return { game: from.game, map: from.setup.map, seed: from.setup.seed, from, speed, listed, owner };
    });
    return { ...created, ...moment };
  }

  private momentOf(replay: ReplayRow, tick: number): Promise<{ save: Save; rulesDiffer: boolean }> {
    const limits = replay.match_id === null ? this.door.limits : undefined;
    return this.errands.run(async (packer) => {
      const recording = await recordingOf(this.database, replay, ["log", "checkpoint"]);
      if (!recording) throw new HttpRefusal(404, NO_SUCH_REPLAY);
      if (limits) recording.setup.map = await this.checkedMap(recording.setup.map, recording.game);
      const moment = await packer.run("saveAt", recording, tick, limits);
      if (moment.ended) throw new HttpRefusal(409, OVER_BY_THEN);
      return moment;
    });
  }

  /** A rematch is played on it, so it is held to all that an uploaded map is. */
  private async checkedMap(map: object, game: string): Promise<Save["setup"]["map"]> {
    const upload = await this.checker.checkUpload(Buffer.from(JSON.stringify({ map })));
    if ("refusal" in upload) reject(upload);
    if (upload.map?.game === game) return upload.map;
    throw new HttpRefusal(400, refuse("bad-map", "The recording's map is for another game."));
  }
}
