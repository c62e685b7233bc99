import { Router } from "express";
import type { Desk } from "../desk.ts";
import type { Door } from "../door/door.ts";
import type { MapChecker } from "../maps/checker.ts";
import type { MapShelf } from "../maps/shelf.ts";
import { scoreRoutes } from "../scores/routes.ts";
import type { Store } from "../store/store.ts";
import { Errands } from "./errands.ts";
import { replayRoutes } from "./routes.ts";
import { TakingOver } from "./taking-over.ts";

interface Surroundings {
  store: Store;
  matches: Desk;
  shelf: MapShelf;
  checker: MapChecker;
  door: Door;
  release(): Promise<void>;
}

/** Recordings and the scoreboard, as the rest of the server sees them. */
export class Replays {
  /** Under `/api`. */
  readonly routes = Router();
  private readonly errands: Errands;

  /** The pool's worker is built beside `builtWorker`. */
  constructor({ store, matches, shelf, checker, door, release }: Surroundings, builtWorker: URL) {
    const { database } = store;
    const errands = new Errands(new URL("packing-worker.js", builtWorker), door.limits);
    this.errands = errands;
    const takingOver = new TakingOver(database, errands, matches, checker, door);
    this.routes.use("/replays", replayRoutes({ database, errands, takingOver, release }, door));
    this.routes.use("/scores", scoreRoutes(database, shelf));
  }

  close(): Promise<void> {
    return this.errands.close();
  }
}
