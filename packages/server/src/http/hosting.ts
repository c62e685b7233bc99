// What the routes that start a match, or look into one, have in common.
import type { CreatedMatch, GameMap } from "@formicary/protocol";
import type { Request } from "express";
import type { Desk } from "../desk.ts";
import type { Door } from "../door/door.ts";
import type { NewPlan } from "../plan.ts";
import { MATCH_FAILED, NO_SUCH_MATCH } from "../refusals.ts";
import { newSecret } from "../secrets.ts";
import { HttpRefusal } from "./errors.ts";
import { spendOrRefuse } from "./guards.ts";

type Wanted = Omit<NewPlan, "home" | "hostToken">;

/** Opens a match for whoever asked. It is counted against them before `plan` does any work. */
export async function hostMatch(
  matches: Desk,
  door: Door,
  request: Request,
  plan: () => Wanted | Promise<Wanted>,
): Promise<CreatedMatch> {
  const address = door.addressOf(request);
  await spendOrRefuse(door.creations, address);
  const hostToken = newSecret();
  const { id, opened } = matches.open({ ...(await plan()), home: false, hostToken });
  const answer = await opened;
  if (answer.ok) return { id, url: door.invites.linkTo(id, request), hostToken };
  if (answer.refusal.code === MATCH_FAILED.code) throw new HttpRefusal(500, answer.refusal);
  await door.creations.refund(address);
  throw new HttpRefusal(503, answer.refusal);
}

export async function mapPlayedIn(matches: Desk, match: string): Promise<GameMap> {
  const played = await matches.mapOf(match);
  if (played.ok) return played.map as GameMap;
  throw new HttpRefusal(played.refusal.code === NO_SUCH_MATCH.code ? 404 : 403, played.refusal);
}
