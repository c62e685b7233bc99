// What the rest of the server may take away from a match.
import { saveOf } from "@formicary/archive";
import { type Answer, refuse } from "@formicary/protocol";
import type { Saved } from "../messages.ts";
import type { MatchPlan } from "../plan.ts";
import { IN_LOBBY, refused } from "../refusals.ts";
import { isSecret } from "../secrets.ts";
import type { Table } from "./table.ts";

const MAP_WITHHELD = refuse(
  "map-withheld",
  "People are competing on that map. It can be had once they finish.",
);

export function copyMap({ competitive, ended, plan }: Table): Answer<Pick<MatchPlan, "map">> {
  return competitive && !ended ? refused(MAP_WITHHELD) : { ok: true, map: plan.map };
}

export function copyState(table: Table, token = ""): Answer<Saved> {
  const { play, competitive, ranked, sealed, ended, seating } = table;
  if (!play) return refused(IN_LOBBY);
  const visitor = [...seating.present].find((visitor) => isSecret(token, visitor.token));
  const asker = visitor && { seat: seating.seated.get(visitor) };
  return { ok: true, save: saveOf(play.match, play.setup), competitive, ranked, sealed, ended, asker };
}
