import type { FinishedRun } from "@formicary/lab";
import { TICKS_PER_MINUTE } from "@formicary/protocol/colony";
import { atEnd, endedEarly, type Group, MEASURES, type Results } from "../results.ts";
import { deviation, giveOrTake, mean, pairedChange, rounded } from "../statistics.ts";
import { type Content, html, type Markup } from "./markup.ts";
import { labelled } from "./pens.ts";

export function comparisonTable(results: Results): Markup {
  const { groups } = results;
  const columns = MEASURES.map((measure) => ({
    title: measure.title,
    figureOf: (run: FinishedRun): number => atEnd(measure, run),
  }));
  // In survival every colony ends with nothing, and what differs is how long it lasted.
  if (endedEarly(results) > 0)
    columns.unshift({ title: "Minutes played", figureOf: ({ summary }) => summary.tick / TICKS_PER_MINUTE });
  const rows = groups.map((group, pen) => [
    labelled(pen, group.name),
    group.runs.length,
    ...columns.map(({ figureOf }) => [
      spreadOf(group.runs.map(figureOf)),
      pen === 0 ? "" : changeOf(groups[0], group, figureOf),
    ]),
  ]);
  return table("Comparison", ["Setting", "Runs", ...columns.map(({ title }) => title)], rows);
}

export function playersTable({ groups }: Results): Markup {
  const rows = groups.flatMap(({ name: setting, runs }, pen) =>
    runs[0].summary.players.map(({ name }, seat) => {
      const summaries = runs.map(({ summary }) => summary);
      const living = summaries.map(({ colonies }) =>
        colonies.filter(({ player, queenAlive }) => player === name && queenAlive),
      );
      const won = summaries.filter(({ outcome }) => outcome?.winners.includes(name)).length;
      const lost = summaries.filter(({ players }) => players[seat].lost).length;
      return [
        labelled(pen, setting),
        html`<bdi>${name}</bdi>`,
        `${won} of ${runs.length}`,
        `${lost} of ${runs.length}`,
        spreadOf(living.map((colonies) => colonies.length)),
        spreadOf(living.map((colonies) => colonies.reduce((sum, { ants }) => sum + ants, 0))),
      ];
    }),
  );
  return table("Players", ["Setting", "Player", "Won", "Lost", "Living colonies", "Their ants"], rows);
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
