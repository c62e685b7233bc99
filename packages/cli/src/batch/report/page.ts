import { colonyGame } from "@formicary/games";
import { MEASURES, playerCount, type Results, scopeOf } from "../results.ts";
import { chartOf, frameOf } from "./charts.ts";
import { html, type Markup } from "./markup.ts";
import { labelled, type Series, setsOf } from "./pens.ts";
import { STYLE } from "./style.ts";
import { comparisonTable, playersTable } from "./tables.ts";

/** One page that loads nothing and runs nothing. There must be at least one finished run. */
export function reportOf(results: Results): string {
  const { batch, runs, groups } = results;
  const players = playerCount(results);
  const sets = setsOf(groups, players);
  const unfinished = html`<p class="unfinished">Only ${runs.length} of ${batch.runs.length} runs finished. Run the same command to play the rest.</p>`;
  const change = html`The second line is the change from the first setting on the same seeds, ± its standard error. A change of less than two or three times its error may be chance.`;
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${batch.map.name}: a Formicary batch</title>
${STYLE}
</head>
<body><main>
<p class="kicker">Formicary batch</p>
<h1>${batch.map.name}</h1>
<p>${scopeOf(results)}, under version ${colonyGame.rulesVersion} of the rules.</p>
${runs.length < batch.runs.length ? unfinished : ""}
<h2>At the end</h2>
<p>Each player's colonies together, as the mean ± standard deviation over seeds. ${groups.length > players ? change : ""}</p>
${comparisonTable(results, sets.flat())}
<h2>Over time</h2>
<p>A line is the mean over seeds, and its band runs from the 10th to the 90th percentile. On the right is where each seed ended. A game that ended early keeps its last figures.</p>
${chartSections(sets)}
<h2>Players</h2>
<p>How often each won or lost before the time ran out, and how many colonies they had at the end.</p>
${playersTable(results, sets.flat())}
</main></body>
</html>
`.source;
}

function chartSections(sets: Series[][]): Markup[] {
  const runs = sets.flat().flatMap((series) => series.runs);
  const frames = MEASURES.map((measure) => frameOf(measure, runs));
  return sets.map(
    (set) => html`<section><div class="legend">${set.map(labelled)}</div>
<div class="charts">${frames.map((frame) => chartOf(frame, set))}</div></section>`,
  );
}
