import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { refuse, replayQuerySchema } from "@formicary/protocol";
import express, { type Request, Router } from "express";
import { Allowance } from "../door/allowance.ts";
import type { Door } from "../door/door.ts";
import { fileReader, parsed } from "../http/bodies.ts";
import { HttpRefusal } from "../http/errors.ts";
import { allowOnly, spendOrRefuse } from "../http/guards.ts";
import { isOperator, needOwner, needOwnerOrOperator, ownerOf } from "../http/owner.ts";
import type { Database } from "../store/database.ts";
import { discard } from "./budget.ts";
import {
  type Asker,
  describeReplay,
  findReplay,
  listReplays,
  NO_SUCH_REPLAY,
  openReplay,
} from "./catalogue.ts";
import type { Errands } from "./errands.ts";
import { keepUpload, pin, unpin } from "./keepsakes.ts";
import { programmeOf, type ReplayRow, recordingOf, reelOf } from "./parts.ts";
import type { TakingOver } from "./taking-over.ts";

const NO_SUCH_REEL = refuse("not-found", "The replay's programme has no reel at that place.");

interface Parts {
  database: Database;
  errands: Errands;
  takingOver: TakingOver;
  /** Brings `live` and `closed` up to date. */
  release(): Promise<void>;
}

/** All under `/api/replays`. */
export function replayRoutes({ database, errands, takingOver, release }: Parts, door: Door): Router {
  const { limits } = door;
  const files = new Allowance(limits, "replayFiles");
  const spendFile = (request: Request): Promise<void> => spendOrRefuse(files, door.addressOf(request));
  const askerOf = (request: Request): Asker => ({
    owner: ownerOf(request),
    operator: isOperator(request, door),
  });
  const fileIn = fileReader(limits, "replayBytes");

  const routes = Router();
  routes
    .route("/")
    .get(async (request, response) => {
      const query = parsed(replayQuerySchema, request.query);
      await release();
      response.json(await listReplays(database, askerOf(request), query));
    })
    .post(async (request, response) => {
      const owner = needOwner(request);
      await spendFile(request);
      const file = await fileIn(request, response);
      const id = await errands.run(async (packer) =>
        keepUpload(database, limits, owner, await packer.run("readUploadedReplay", file, limits)),
      );
      response.status(201).location(`/api/replays/${id}`);
      response.json(await describeReplay(database, id, askerOf(request)));
    })
    .all(allowOnly("GET, POST"));
  routes
    .route("/:id")
    .get(async (request, response) => {
      await release();
      response.json(await describeReplay(database, request.params.id, askerOf(request)));
    })
    .delete(async (request, response) => {
      const { id, match_id, owner } = await findReplay(database, request.params.id);
      needOwnerOrOperator(request, match_id === null ? owner : undefined, door);
      await database.transaction().execute((transaction) => discard(transaction, id));
      response.json({ ok: true });
    })
    .all(allowOnly("GET, DELETE"));
  routes
    .route("/:id/programme")
    .get(async ({ params }, response) => {
      await release();
      response.json(await programmeOf(database, await openReplay(database, params.id)));
    })
    .all(allowOnly("GET"));
  routes
    .route("/:id/reels/:place")
    .get(async (request, response) => {
      const { id, place } = request.params;
      const replay = await openReplay(database, id);
      const reel = /^\d{1,9}$/.test(place) ? await reelOf(database, replay, Number(place)) : undefined;
      if (!reel) throw new HttpRefusal(404, NO_SUCH_REEL);
      // A recovery can rewrite the last reels of a match in play.
      response.set("Cache-Control", replay.live ? "private, no-cache" : "private, max-age=86400");
      response.type("json").vary("Accept-Encoding");
      if (request.acceptsEncodings("gzip")) response.set("Content-Encoding", "gzip").send(Buffer.from(reel));
      else response.send(await promisify(gunzip)(reel));
    })
    .all(allowOnly("GET"));
  routes
    .route("/:id/file")
    .get(async (request, response) => {
      const replay = await openReplay(database, request.params.id);
      await spendFile(request);
      const file = await errands.run(async (packer) => {
        const recording = await recordingOf(database, replay);
        if (!recording) throw new HttpRefusal(404, NO_SUCH_REPLAY);
        return packer.run("writeRecording", recording);
      });
      response.attachment(fileNameOf(replay)).type("bin").set("Content-Length", `${file.length}`).end(file);
    })
    .all(allowOnly("GET"));
  routes
    .route("/:id/pin")
    .put(async (request, response) => {
      await release();
      await pin(database, limits, needOwner(request), request.params.id);
      response.json(await describeReplay(database, request.params.id, askerOf(request)));
    })
    .delete(async (request, response) => {
      await unpin(database, isOperator(request, door) ? undefined : needOwner(request), request.params.id);
      response.json(await describeReplay(database, request.params.id, askerOf(request)));
    })
    .all(allowOnly("PUT, DELETE"));
  routes
    .route("/:id/take-over")
    .post(express.json({ limit: 2048 }), async (request, response) => {
      const taken = await takingOver.start(request.params.id, request);
      response.status(201).location(`/api/matches/${taken.id}`).json(taken);
    })
    .all(allowOnly("POST"));
  return routes;
}

function fileNameOf({ map, started_ms }: ReplayRow): string {
  const words = map.toLowerCase().match(/[a-z0-9]+/g) ?? [];
  return `${[...words.slice(0, 6), new Date(started_ms).toISOString().slice(0, 10)].join("-")}.replay`;
}
