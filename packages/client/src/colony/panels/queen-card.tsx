import { FULL_GROWN_GENERATION } from "@formicary/protocol/colony";
import type { JSX } from "preact";
import { counted, duration, figure } from "../../page/numbers.ts";
import type { PlayProps } from "../state/play.ts";
import { useReport } from "../state/report.ts";
import { Card, lose } from "./card.tsx";
import { Gauges, Readings } from "./readings.tsx";

export function QueenCard({ play }: PlayProps): JSX.Element | null {
  const inspected = play.inspected.value;
  const matches = inspected?.about === "queen" && inspected.colony === play.sight.colonyId.value;
  return matches ? <Details play={play} colony={inspected.colony} /> : null;
}

function Details({ play, colony }: PlayProps & { colony: number }): JSX.Element | null {
  const queen = useReport(play, { about: "queen", colony }, () => {
    const alive = play.sight.overview.value.facts.colonies[colony]?.queenAlive;
    lose(play, alive ? "Only her own side may meet this queen." : "This colony's queen is dead.");
  });
  if (!queen) return null;
  const { ant, eggsPerMinute, eggsWaiting, generation, secondsToGeneration, newQueenBarred } = queen;
  const gain = generation < FULL_GROWN_GENERATION ? ", and larger" : "";
  return (
    <Card play={play} label="Queen" name={ant.name} note={`queen · generation ${generation}`}>
      <p class="soft">
        {ant.doing}
        {ant.waiting && <span class="waiting">{ant.waiting}</span>}
      </p>
      <Gauges ant={ant} always />
      <Readings
        of={{
          Lays: `${counted(eggsPerMinute, "egg")} a minute`,
          "Eggs beside her": figure(eggsWaiting),
          "Next generation": `in ${duration(secondsToGeneration)}${gain}`,
        }}
      />
      <p class="soft">{newQueenBarred ?? "A new queen can be raised here."}</p>
    </Card>
  );
}
