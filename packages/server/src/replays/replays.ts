import { type NextFunction, type Request, type Response, Router } from "express";
import type { Door } from "../door/door.ts";
import { HttpRefusal } from "../http/errors.ts";
import type { MapChecker } from "../maps/checker.ts";
import type { MapShelf } from "../maps/shelf.ts";
import type { Matches } from "../matches.ts";
import type { Notice } from "../messages.ts";
import { scoreRoutes } from "../scores/routes.ts";
import type { Store } from "../store/store.ts";
import { notStored, StoreError } from "../store/store-error.ts";
import { Errands } from "./errands.ts";
import { replayRoutes } from "./routes.ts";
import { Shelving } from "./shelving.ts";
import { TakingOver } from "./taking-over.ts";

interface Surroundings {
  store: Store;
  matches: Matches;
  shelf: MapShelf;
  checker: MapChecker;
  door: Door;
}

/** Recordings and the scoreboard, as the rest of the server sees them. */
export class Replays {
  /** Under `/api`. */
  readonly routes = Router();
  readonly shelving: Shelving;
  private readonly errands: Errands;
  private readonly matches: Matches;

  /** The pool's worker is built beside `builtWorker`. */
  constructor({ store, matches, shelf, checker, door }: Surroundings, builtWorker: URL) {
    const { database } = store;
    const errands = new Errands(new URL("packing-worker.js", builtWorker), door.limits);
    [this.matches, this.errands, this.shelving] = [matches, errands, new Shelving(store, door)];
    const takingOver = new TakingOver(database, errands, matches, checker, door);
    const release = (): Promise<void> => this.release();
    this.routes.use("/replays", replayRoutes({ database, errands, takingOver, release }, door));
    this.routes.use("/scores", scoreRoutes(database, shelf));
    this.routes.use(["/replays", "/scores"], explainDiskTrouble);
  }

  observe(match: string, notice: Notice): void {
    if (notice.type === "closed") this.shelving.settled(match).then(() => this.release());
    if (notice.type !== "footage") return;
    const { instalment } = notice.shipment;
    this.shelving.take(match, notice.shipment).then((goesOn) => {
      if (instalment) this.matches.send(match, { type: "shelved", id: instalment.id, goesOn });
    });
  }

  /** After the matches have closed, and before the store does. */
  async close(): Promise<void> {
    await Promise.all([this.shelving.close(), this.errands.close()]);
  }

  private release(): Promise<void> {
    return this.shelving.release(this.matches.ids());
  }
}

function explainDiskTrouble(
  error: unknown,
  _request: Request,
  _response: Response,
  next: NextFunction,
): void {
  next(error instanceof StoreError && error.trouble ? new HttpRefusal(503, notStored(error)) : error);
}
