import "./charts.css";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { clock, figure } from "../../page/numbers.ts";
import type { PlayProps } from "../state/play.ts";
import { useReport } from "../state/report.ts";
import type { Plot } from "./plot.ts";
import { type Chart, chartsOf, tabledSamples, timesOf } from "./series.ts";

/** The history of the colony on screen, drawn and as a table. */
export function Charts({ play }: PlayProps): JSX.Element | null {
  const history = useReport(play, { about: "history", colony: play.sight.colonyId.value });
  if (!play.sight.figures.peek()) return null;
  if (!history || history.ants.length < 2) {
    return <p class="soft no-charts">{history && "The colony is too young to have charts."}</p>;
  }
  const charts = chartsOf(history);
  const tabled = { title: "Ants, food and deaths by cause", series: charts.flatMap(({ series }) => series) };
  return <ChartGrid charts={charts} tabled={tabled} times={timesOf(history)} />;
}

export function ChartGrid({
  charts,
  tabled,
  times,
}: {
  charts: Chart[];
  tabled: Chart;
  times: number[];
}): JSX.Element {
  return (
    <div class="charts">
      {charts.map((chart) => (
        <Figure key={chart.title} chart={chart} times={times} />
      ))}
      <Table chart={tabled} times={times} />
    </div>
  );
}

function Figure({ chart: { title, series }, times }: { chart: Chart; times: number[] }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const [plot, setPlot] = useState<Plot>();
  const [failed, setFailed] = useState(false);
  const [pointed, setPointed] = useState<number>();

  useEffect(() => {
    let opened: Plot | undefined;
    import("./plot.ts").then(
      ({ openPlot }) => {
        opened = box.current ? openPlot(box.current, series, setPointed) : undefined;
        setPlot(opened);
      },
      () => setFailed(true),
    );
    return (): void => opened?.dispose();
  }, []);
  useEffect(() => plot?.show(times, series), [plot, times.at(-1)]);

  const sample = Math.min(pointed ?? times.length, times.length - 1);
  const [{ name, values }] = series;
  const course = `${name}: ${figure(values[0])} at first, and ${figure(Math.max(...values))} at most.`;
  return (
    <figure>
      <figcaption class="caption">
        {title}
        {pointed !== undefined && ` at ${clock(times[sample])}`}
      </figcaption>
      {failed ? (
        <p class="soft">The chart could not be fetched. Its figures are in the table.</p>
      ) : (
        <div ref={box} class="plot" role="img" aria-label={`A chart of ${title.toLowerCase()}. ${course}`} />
      )}
      <ul>
        {series.map((line) => (
          <li key={line.name}>
            <svg width="14" height="8" aria-hidden="true">
              <path
                d="M0 4h14"
                stroke={line.colour}
                stroke-width="2"
                stroke-dasharray={line.dash.join(" ")}
              />
            </svg>{" "}
            {line.marking && (
              <span style={{ color: line.colour }} aria-hidden="true">
                {line.marking}{" "}
              </span>
            )}
            <span class="soft">{line.name}</span> {figure(line.values[sample])}
          </li>
        ))}
      </ul>
    </figure>
  );
}

function Table({ chart: { title, series: columns }, times }: { chart: Chart; times: number[] }): JSX.Element {
  return (
    <details>
      <summary class="soft">As a table</summary>
      <table>
        <caption class="unseen">{title}, over time</caption>
        <thead>
          <tr>
            {["Time", ...columns.map(({ name }) => name)].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {tabledSamples(times.length).map((sample) => (
            <tr key={sample}>
              <th scope="row">{clock(times[sample])}</th>
              {columns.map(({ name, values }) => (
                <td key={name}>{figure(values[sample])}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
