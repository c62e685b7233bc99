import type { Save } from "@formicary/archive";
import { type NewSave, newSaveSchema, type Resumed, refuse } from "@formicary/protocol";
import type { Request } from "express";
import type { Desk } from "../desk.ts";
import { Allowance } from "../door/allowance.ts";
import type { Door } from "../door/door.ts";
import { parsed } from "../http/bodies.ts";
import { HttpRefusal } from "../http/errors.ts";
import { spendOrRefuse } from "../http/guards.ts";
import { hostMatch } from "../http/hosting.ts";
import { needOwner } from "../http/owner.ts";
import type { Saved } from "../messages.ts";
import type { NewPlan } from "../plan.ts";
import { NO_SUCH_MATCH } from "../refusals.ts";
import { newSecret } from "../secrets.ts";
import type { Store } from "../store/store.ts";
import { Cabinet, type SaveRow } from "./cabinet.ts";
import type { Filed } from "./filing.ts";

export const NO_SUCH_SAVE = refuse("no-such-save", "There is no such save. It may have been deleted.");
const NOT_AT_MATCH = refuse("not-at-match", "Only someone who is at a match can save it. Join it first.");
const NOTHING_TO_EXPORT = refuse(
  "nothing-to-export",
  "Too little is left of this match to make a map of it.",
);

/** A match as it stands, for someone who has shown that they are at it. */
export interface Taken extends Saved, NewSave {
  owner: string;
  seat?: string;
}

/** A copy shows all that is hidden, and lets its holder try a move before making it. */
export function isWithheld({ competitive, ranked, sealed, ended }: Saved): boolean {
  return (competitive || ranked || sealed) && !ended;
}

function needOpen(taken: Taken): Taken {
  if (!isWithheld(taken)) return taken;
  const cause = taken.competitive
    ? "People are competing in this match"
    : taken.ranked
      ? "This match counts for the scoreboard"
      : "A copy of this match would give its secrets away";
  const fix = taken.seat === undefined ? "" : " A resume code brings you back to your seat.";
  throw new HttpRefusal(403, refuse("save-withheld", `${cause}, so it cannot be saved until it ends.${fix}`));
}

type Start = Pick<NewPlan, "game" | "map" | "seed" | "from" | "paused">;

/** Paused, so that nothing happens in it before its player has arrived and looked round. */
export function startFrom(from: Save): Start {
  return { game: from.game, map: from.setup.map, seed: from.setup.seed, from, paused: true };
}

/** From a match to a stored save, and back. */
export class Saving {
  readonly cabinet: Cabinet;
  private readonly rate: Allowance;

  constructor(
    private readonly matches: Desk,
    private readonly store: Store,
    private readonly door: Door,
  ) {
    this.cabinet = new Cabinet(store.database);
    this.rate = new Allowance(door.limits, "saveRate");
  }

  /** Counts a request to store something against its address, and says who is to own it. */
  async admit(request: Request): Promise<string> {
    const owner = needOwner(request);
    await spendOrRefuse(this.rate, this.door.addressOf(request));
    return owner;
  }

  async take(request: Request): Promise<Taken> {
    const owner = await this.admit(request);
    const wanted = parsed(newSaveSchema, request.body);
    const answer = await this.matches.save(wanted.match, wanted.token);
    if (!answer.ok)
      throw new HttpRefusal(answer.refusal.code === NO_SUCH_MATCH.code ? 404 : 409, answer.refusal);
    if (!answer.asker) throw new HttpRefusal(403, NOT_AT_MATCH);
    return { ...answer, ...wanted, owner, seat: answer.asker.seat };
  }

  async keep(taken: Taken, code?: string): Promise<SaveRow> {
    const { save, name, seat, owner } = needOpen(taken);
    return this.file(await this.store.packer.run("fileSave", { ...save, name, seat }), owner, code);
  }

  async exportMap(request: Request): Promise<string> {
    const text = await this.store.packer.run("mapTextOf", needOpen(await this.take(request)).save);
    if (text === undefined) throw new HttpRefusal(409, NOTHING_TO_EXPORT);
    return text;
  }

  file(filed: Filed, owner: string, code?: string): Promise<SaveRow> {
    return this.cabinet.add(filed, { owner, code, limits: this.door.limits });
  }

  async fileOf({ id }: SaveRow): Promise<Uint8Array> {
    const file = await this.cabinet.fileOf(id);
    if (!file) throw new HttpRefusal(404, NO_SUCH_SAVE);
    return file;
  }

  load(row: SaveRow, request: Request): Promise<Resumed> {
    const read = async (): Promise<Start> =>
      startFrom(await this.store.packer.run("readSave", await this.fileOf(row)));
    return this.open(read, row.seat ?? undefined, request);
  }

  /** A new match, with whoever asked as its host and in `seat`. */
  async open(
    read: () => Start | Promise<Start>,
    seat: string | undefined,
    request: Request,
  ): Promise<Resumed> {
    const token = newSecret();
    const created = await hostMatch(this.matches, this.door, request, async () => ({
      ...(await read()),
      speed: 1,
      listed: false,
      guests: [{ token, name: "Visitor 1", seat, owner: true, host: true }],
    }));
    return { ...created, token, home: false };
  }
}
