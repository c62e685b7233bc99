import { type RaidFacts, type Report, starsOf, TICKS_PER_SECOND } from "@formicary/protocol/raid";
import type { JSX } from "preact";
import type { VisitProps } from "../../match/visit.ts";
import { clock } from "../../page/numbers.ts";
import { GameEnding } from "../shell/ending.tsx";
import { Stars } from "./stars.tsx";

export function headlineOf({ names }: RaidFacts, { level, ending }: Report): string {
  const words = {
    razed: `${names[level]} has fallen`,
    "wiped-out": "The raiders are wiped out",
    "out-of-time": "The time has run out",
    quit: "The raid is called off",
  };
  return words[ending];
}

export function Ending({ visit, facts }: VisitProps & { facts: RaidFacts }): JSX.Element | null {
  const { names, reports } = facts;
  const last = reports[reports.length - 1];
  if (!last) return null;

  const won = reports.length === names.length && last.ending === "razed";
  const title = won ? (names.length > 1 ? "The campaign is won" : "Victory") : "Defeat";
  // A raid can be called off just after a level is won.
  const text = `${headlineOf(facts, won || last.ending !== "razed" ? last : { ...last, ending: "quit" })}.`;
  return (
    <GameEnding visit={visit} won={won} title={title} text={text}>
      <ul class="raid-reports">
        {reports.map((report) => (
          <li key={report.level}>
            <ReportLine facts={facts} report={report} />
          </li>
        ))}
      </ul>
    </GameEnding>
  );
}

export function ReportLine({ facts, report }: { facts: RaidFacts; report: Report }): JSX.Element {
  const { level, ending, ticks, destroyed, buildings, heroLived, inTime } = report;
  const notes =
    ending === "razed"
      ? [heroLived ? "the hero lived" : "the hero fell", inTime ? "within par" : "over par"]
      : [`${destroyed} of ${buildings} razed`];
  return (
    <p class="raid-report">
      <Stars count={starsOf(report)} /> <b>{facts.names[level]}</b>
      <span class="soft">{[clock(ticks / TICKS_PER_SECOND), ...notes].join(" · ")}</span>
    </p>
  );
}
