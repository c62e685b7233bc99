import { setTimeout } from "node:timers/promises";
import { portableCodeOf, readPortableCode, saveOf } from "@formicary/archive";
import { findGame } from "@formicary/games";
import { Run } from "@formicary/lab";
import { checkAnyMap } from "@formicary/mapkit";
import { type TableFacts, TICKS_PER_SECOND } from "@formicary/protocol/scentbreaker";
import { BadInput } from "../bad-input.ts";
import { acceptMap } from "../open-map.ts";
import { mapFrom, type PlayFlags, type Seat } from "./seat.ts";

export function sitOffline(flags: PlayFlags): Seat {
  const { match, setup } = open(flags);
  const [seat] = match.seats;
  match.obey({ type: "cover", seat, covered: false });
  // A duel can be decided by time, so the clock runs while a line is typed.
  const clock = setInterval(() => match.step(), 1000 / TICKS_PER_SECOND);
  return {
    get facts(): TableFacts {
      return match.view(match.audience(seat), "table")?.facts as TableFacts;
    },
    send: async (command) => match.apply({ seat, host: true }, command),
    change: () => setTimeout(1000 / TICKS_PER_SECOND),
    async interrupt(): Promise<string[]> {
      const code = portableCodeOf(saveOf(match, setup), findGame);
      return code ? ["To go on, here or on any server:", `  formicary scentbreaker --resume ${code}`] : [];
    },
    close: () => clearInterval(clock),
  };
}

function open(flags: PlayFlags): Run {
  const { mode, resume } = flags;
  if (resume !== undefined) {
    const save = readPortableCode(resume, findGame);
    if (save) return Run.resume(save);
    throw new BadInput(
      'error: Offline, a resume code starts with "scentbreaker-". For a server\'s short one, add --url.',
    );
  }
  if (mode === "ranked" || mode === "race")
    throw new BadInput(
      `error: A ${mode} game needs a server to keep its code. Add --url, such as http://127.0.0.1:3000.`,
    );
  return Run.start(acceptMap("", checkAnyMap(mapFrom(flags, mode === "knockout"))));
}
