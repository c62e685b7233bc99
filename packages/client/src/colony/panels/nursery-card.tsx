import type { JSX } from "preact";
import { counted, figure } from "../../page/numbers.ts";
import { JOB_STYLES } from "../jobs.ts";
import type { PlayProps } from "../state/play.ts";
import { useReport } from "../state/report.ts";
import { Card, lose } from "./card.tsx";
import { Level, Readings } from "./readings.tsx";

export function NurseryCard({ play }: PlayProps): JSX.Element | null {
  const inspected = play.inspected.value;
  const matches = inspected?.about === "nursery" && inspected.colony === play.sight.colonyId.value;
  return matches ? <Details play={play} {...inspected} /> : null;
}

function Details({ play, colony, room }: PlayProps & { colony: number; room: number }): JSX.Element | null {
  const nursery = useReport(play, { about: "nursery", colony, room }, () =>
    lose(play, "That nursery is no longer to be seen."),
  );
  if (!nursery) return null;
  const { eggs, larvae, pupae, capacity, nurses, larder, foodWanted, blocked } = nursery;
  return (
    <Card play={play} label="Nursery" name="Nursery" note={`with ${counted(nurses, "nurse")} at work`}>
      <p class="soft">
        {counted(eggs, "egg")}, {counted(larvae, "larva", "larvae")} and {counted(pupae, "pupa", "pupae")}
        {blocked && <span class="waiting">{blocked}</span>}
      </p>
      <Level name="Brood" have={eggs + larvae + pupae} most={capacity} colour={JOB_STYLES.childcare.colour} />
      <Readings of={{ "Food at hand": figure(larder), "Food still needed": figure(foodWanted) }} />
    </Card>
  );
}
