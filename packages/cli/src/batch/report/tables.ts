import type { FinishedRun } from "@formicary/lab";
import { TICKS_PER_MINUTE } from "@formicary/protocol/colony";
import { atEnd, endedEarly, type Group, MEASURES, playerCount, type Results } from "../results.ts";
import { deviation, giveOrTake, mean, pairedChange, rounded } from "../statistics.ts";
import { type Content, html, type Markup } from "./markup.ts";
import { labelled, type Series } from "./pens.ts";

export function comparisonTable(results: Results, all: Series[]): Markup {
  const columns = MEASURES.map((measure) => ({
    title: measure.title,
    figureOf: (run: FinishedRun): number => atEnd(measure, run),
  }));
  // In survival every colony ends with nothing, and what differs is how long it lasted.
  if (endedEarly(results) > 0)
    columns.unshift({ title: "Minutes played", figureOf: ({ summary }) => summary.tick / TICKS_PER_MINUTE });
  const rows = all.map((series) => {
    const first = all[series.seat];
    return [
      labelled(series),
      series.runs.length,
      ...columns.map(({ figureOf }) => [
        spreadOf(series.runs.map(figureOf)),
        series === first ? "" : changeOf(first, series, figureOf),
      ]),
    ];
  });
  return table("Comparison", [rowTitle(results), "Runs", ...columns.map(({ title }) => title)], rows);
}

export function playersTable(results: Results, all: Series[]): Markup {
  const rows = all.map((series) => {
    const { player, seat, runs } = series;
    const summaries = runs.map(({ summary }) => summary);
    const won = summaries.filter(({ outcome }) => outcome?.winners.includes(player)).length;
    const lost = summaries.filter(({ players }) => players[seat].lost).length;
    const living = summaries.map(
      ({ colonies }) => colonies.filter((colony) => colony.player === player && colony.queenAlive).length,
    );
    return [labelled(series), `${won} of ${runs.length}`, `${lost} of ${runs.length}`, spreadOf(living)];
  });
  return table("Players", [rowTitle(results), "Won", "Lost", "Living colonies"], rows);
}

function rowTitle(results: Results): string {
  if (playerCount(results) === 1) return "Setting";
  return results.varied.length > 0 ? "Setting and player" : "Player";
}

function spreadOf(values: number[]): Markup {
  const spread = deviation(values);
  return html`<b>${rounded(mean(values))}</b>${spread === undefined ? "" : ` ± ${rounded(spread)}`}`;
}

function changeOf(first: Group, group: Group, figureOf: (run: FinishedRun) => number): Content {
  const paired = pairedChange(first.runs, group.runs, figureOf);
  if (!paired) return "";
  const sign = paired.change < 0 ? "−" : "+";
  return html`<small>${sign}${giveOrTake(Math.abs(paired.change), paired.error)}</small>`;
}

/** It scrolls sideways on a phone, and so must be within reach of the keyboard. */
function table(name: string, titles: string[], rows: Content[][]): Markup {
  const body = rows.map(
    ([first, ...cells]) =>
      html`<tr><th scope="row">${first}</th>${cells.map((cell) => html`<td>${cell}</td>`)}</tr>\n`,
  );
  return html`<div class="sheet" role="region" aria-label="${name}" tabindex="0"><table>
<thead><tr>${titles.map((title) => html`<th scope="col">${title}</th>`)}</tr></thead>
<tbody>${body}</tbody></table></div>`;
}
