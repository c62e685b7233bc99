import type { Request } from "@formicary/protocol";
import type { JSX } from "preact";
import { hasTeams } from "../../games/catalogue.ts";
import { Control } from "../../page/control.tsx";
import type { VisitProps } from "../visit.ts";

/** The usual ways to set many seats at once. */
export function Arrangements({ visit }: VisitProps): JSX.Element | null {
  const { lineup, game } = visit.roster.value;
  if (!visit.hosting.value || lineup.length <= 2) return null;
  const open = lineup.filter(({ closed }) => !closed);
  const divide = (teams: number): Request<"arrange">[] =>
    open.flatMap(({ seat, team: present }, place) => {
      const team = Math.floor((place * teams) / open.length);
      return team === present ? [] : { seat, team };
    });
  // A lone host keeps the first free seat, for somebody to play against.
  const spare = visit.freeSeats.value.slice(Math.max(0, 2 - (open.length - visit.freeSeats.value.length)));
  const arrangements = {
    ...(hasTeams(game) && { "Free for all": divide(open.length), "Two teams": divide(2) }),
    "Close free seats": spare.map((seat) => ({ seat, closed: true })),
  };
  return (
    <div class="row arrangements">
      {Object.entries(arrangements).map(([name, changes]) => (
        <Control key={name} onPress={(): Promise<boolean> => visit.arrange(changes)}>
          {name}
        </Control>
      ))}
    </div>
  );
}
