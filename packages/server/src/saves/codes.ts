import { portableCodeOf, readPortableCode } from "@formicary/archive";
import { findGame } from "@formicary/games";
import { type MatchListing, type ResumeCode, type Resumed, refuse } from "@formicary/protocol";
import type { Request } from "express";
import * as z from "zod";
import type { Desk } from "../desk.ts";
import { Allowance } from "../door/allowance.ts";
import type { Door } from "../door/door.ts";
import { parsed } from "../http/bodies.ts";
import { HttpRefusal } from "../http/errors.ts";
import { spendOrRefuse } from "../http/guards.ts";
import { ownerOf } from "../http/owner.ts";
import { MATCH_FAILED } from "../refusals.ts";
import type { Database } from "../store/database.ts";
import { CODE_SHAPE, codeIn, newCode, withoutLink } from "./code-spelling.ts";
import { isWithheld, type Saving, startFrom, type Taken } from "./saving.ts";

/** For this long, a code whose match has gone can still say so. */
const REMEMBERED_MS = 30 * 86_400_000;
const NOT_A_CODE = refuse("bad-code", `That is not a resume code. ${CODE_SHAPE}`);
const NO_SUCH_CODE = refuse("no-such-code", "No game on this server has that code. Check it, and try again.");
const MATCH_GONE = refuse("match-over", "That code was for a seat in a match that is over.");
const NO_SEAT = refuse("no-seat", "Until this match ends a code only returns to a seat, and you have none.");
type Made = Omit<ResumeCode, "url">;

const entrySchema = z.strictObject({ code: z.string().max(600) });

/** Resume codes, for any game. One holds its game, leads to a save, or where no copy may be had, leads to a seat. */
export class Codes {
  private readonly guesses: Allowance;

  constructor(
    private readonly saving: Saving,
    private readonly matches: Desk,
    private readonly database: Database,
    private readonly door: Door,
  ) {
    this.guesses = new Allowance(door.limits, "codeGuesses");
  }

  async create(request: Request): Promise<ResumeCode> {
    const taken = await this.saving.take(request);
    const made = await (isWithheld(taken) ? this.forSeat(taken) : this.forCopy(taken));
    return { ...made, url: `${this.door.invites.originFor(request)}/c/${made.code}` };
  }

  /** Past the limit even a right code is refused, or guessing could go on. */
  async enter(request: Request): Promise<Resumed> {
    const entry = parsed(entrySchema, request.body);
    const carried = readPortableCode(withoutLink(entry.code), findGame);
    if (carried)
      return this.saving.open(() => startFrom(carried), firstSeat(carried.game, carried.setup.map), request);
    const code = codeIn(entry.code);
    if (code === undefined) throw new HttpRefusal(400, NOT_A_CODE);

    const address = this.door.addressOf(request);
    await spendOrRefuse(this.guesses, address);
    const found =
      (await this.saving.cabinet.find("code", code)) ??
      (await this.database.selectFrom("seat_codes").selectAll().where("code", "=", code).executeTakeFirst());
    if (!found) throw new HttpRefusal(404, NO_SUCH_CODE);
    await this.guesses.refund(address);
    if (!("token" in found)) return this.saving.load(found, request);

    const listing = await this.matches.describe(found.match_id);
    if (!listing && (await this.matches.absenceOf(found.match_id)) === MATCH_FAILED)
      throw new HttpRefusal(500, MATCH_FAILED);
    if (!listing) throw new HttpRefusal(410, MATCH_GONE);
    if (found.owner !== null && found.owner !== ownerOf(request)) return this.forStranger(listing, request);
    const { id, home } = listing;
    return { id, home, token: found.token, url: this.door.invites.linkTo(id, request) };
  }

  /** The same map, unranked. It is sealed, so it has a secret of its own. */
  private async forStranger({ id, game }: MatchListing, request: Request): Promise<Resumed> {
    const played = await this.matches.mapOf(id);
    if (!played.ok) throw new HttpRefusal(410, MATCH_GONE);
    const { map } = played;
    return this.saving.open(() => ({ game, map, seed: 1 }), firstSeat(game, map), request);
  }

  private async forCopy(taken: Taken): Promise<Made> {
    const portable = portableCodeOf(taken.save, findGame);
    if (portable) return { code: portable, resumes: "copy", portable: true };
    const code = newCode();
    await this.saving.keep(taken, code);
    return { code, resumes: "copy" };
  }

  /** A person has one code for a match, however often they ask. */
  private async forSeat({ match, token, seat, sealed, ranked, owner }: Taken): Promise<Made> {
    if (seat === undefined) throw new HttpRefusal(403, NO_SEAT);
    const { database } = this;
    // Or a code could be handed on, for somebody else to earn its owner's place.
    const personal = sealed && ranked;
    await database
      .deleteFrom("seat_codes")
      .where("made_ms", "<", Date.now() - REMEMBERED_MS)
      .where("match_id", "not in", database.selectFrom("matches").select("id"))
      .execute();
    const { code } = await database
      .insertInto("seat_codes")
      .values({
        code: newCode(),
        match_id: match,
        token,
        made_ms: Date.now(),
        owner: personal ? owner : null,
      })
      .onConflict((conflict) => conflict.columns(["match_id", "token"]).doUpdateSet({ made_ms: Date.now() }))
      .returning("code")
      .executeTakeFirstOrThrow();
    return { code, resumes: "seat", ...(personal && { personal }) };
  }
}

function firstSeat(game: string, map: object): string | undefined {
  return findGame(game)?.lineup(map)[0].seat;
}
