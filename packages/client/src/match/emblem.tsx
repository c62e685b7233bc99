import type { Roster } from "@formicary/protocol";
import type { JSX } from "preact";
import { type PlayerStyle, playerStyle } from "../stage/players.ts";

/** Closed seats are left out of the match, so they have no colour and those after them move up. */
export function styleOfSeat({ lineup }: Roster, seat: string | undefined): PlayerStyle | undefined {
  const place = lineup.filter(({ closed }) => !closed).findIndex((each) => each.seat === seat);
  return place < 0 ? undefined : playerStyle(place);
}

export function Emblem({ roster, seat }: { roster: Roster; seat: string | undefined }): JSX.Element | null {
  const style = styleOfSeat(roster, seat);
  if (!style) return null;
  return (
    <span class="seat-emblem" role="img" aria-label={style.name} style={{ color: style.colour }}>
      {style.marking}
    </span>
  );
}
