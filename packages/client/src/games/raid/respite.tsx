import { useLayoutEffect } from "preact/hooks";
import type { VisitProps } from "../../match/visit.ts";

/** For a sheet that covers the field: while it is open, a battle that is nobody else's is paused. */
export function Respite({ visit: { connection, roster, pace, hosting } }: VisitProps): null {
  useLayoutEffect(() => {
    const players = roster.value.people.filter(({ seat }) => seat !== undefined);
    if (players.length !== 1 || !hosting.value || pace.value.paused) return undefined;
    connection.pace({ paused: true });
    return (): void => void connection.pace({ paused: false });
  }, []);
  return null;
}
