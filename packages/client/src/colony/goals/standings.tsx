import "./standings.css";
import { type MatchResults, type PlayerResult, TICKS_PER_SECOND } from "@formicary/protocol/colony";
import type { JSX } from "preact";
import { figure } from "../../page/numbers.ts";
import { ChartGrid } from "../charts/charts.tsx";
import { matchChartsOf, matchTimesOf } from "../charts/series.ts";
import { totalOf } from "../charts/tallies.ts";
import { Emblem } from "../panels/emblem.tsx";
import type { LiveProps } from "../state/live-play.ts";
import { useAnswer } from "../state/report.ts";
import { namesInBrief, ranked } from "./sides.ts";

/** How every side did, at the end of a match between sides. */
export function Standings({ play }: LiveProps): JSX.Element {
  const results = useAnswer(play, { about: "results" });
  if (!results)
    return (
      <p class="soft no-charts standings">{results === null && "The standings could not be fetched."}</p>
    );
  const players = play.sight.players.value;
  const charts = matchChartsOf(results, (player) => players[player].name);
  const times = matchTimesOf(results, play.visit.connection.tick / TICKS_PER_SECOND);
  return (
    <>
      <Table play={play} results={results} />
      {times.length > 1 && <ChartGrid charts={charts} tabled={charts[0]} times={times} />}
    </>
  );
}

function Table({ play, results }: LiveProps & { results: MatchResults }): JSX.Element {
  const players = play.sight.players.value;
  const winners = play.sight.outcome.value?.winners ?? [];
  const rows = ranked(results.players, players, winners);

  function noteOn({ player }: PlayerResult): string {
    const { name, lost, team } = players[player];
    const people = play.visit.roster.value.people.filter(({ seat }) => seat === name);
    const side = rows.filter((row) => players[row.player].team === team);
    return [
      people.length > 0 ? namesInBrief(people.map((person) => person.name)) : "computer",
      side.length > 1 && `side ${figure(totalOf(side.map(({ score }) => score)))}`,
      winners.includes(name) ? "won" : lost && "out",
    ]
      .filter(Boolean)
      .join(" · ");
  }

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <section class="standings" aria-label="Standings" tabIndex={0}>
      <table>
        <thead>
          <tr>
            {["Player", "Score", ...rows[0].parts.map(({ label }) => label)].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.player} class={winners.includes(players[row.player].name) ? "won" : undefined}>
              <th scope="row">
                <Emblem player={row.player} /> <b>{players[row.player].name}</b>
                <small>{noteOn(row)}</small>
              </th>
              <td class="score">{figure(row.score)}</td>
              {row.parts.map(({ label, count, points }) => (
                <td key={label}>
                  {figure(count)}
                  <small>+{figure(points)}</small>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
