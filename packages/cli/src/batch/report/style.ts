import { html, type Markup } from "./markup.ts";

/** In the colours of the game's own page. */
export const STYLE: Markup = html`<style>
:root {
  color-scheme: dark;
  --night: #17120e; --sheet: #221b15; --line: rgb(255 240 220 / 12%);
  --text: #f4ecdf; --soft: #cfc1ab; --faint: #b0a28c; --honey: #f0b24b; --bad: #ff9478;
  print-color-adjust: exact;
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--night); color: var(--text); font: 15px/1.5 Inter, system-ui, sans-serif; }
main { max-width: 1180px; margin: auto; padding: 32px clamp(12px, 3vw, 32px) 48px; }
h1 { margin: 0; font-size: 32px; line-height: 1.2; overflow-wrap: anywhere; }
h2 { margin: 32px 0 2px; font-size: 19px; color: var(--honey); }
p { margin: 4px 0 12px; max-width: 90ch; color: var(--soft); }
.kicker { margin: 0; color: var(--honey); font-size: 13px; letter-spacing: .1em; text-transform: uppercase; }
.unfinished { padding: 8px 12px; border: 1px solid var(--bad); border-radius: 8px; color: var(--bad); }
.sheet, figure { background: var(--sheet); border: 1px solid var(--line); border-radius: 12px; }
.sheet { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: 8px 14px; text-align: right; vertical-align: top; white-space: nowrap; color: var(--faint); }
thead th { font-size: 13px; font-weight: 600; color: var(--soft); }
tbody tr { border-top: 1px solid var(--line); }
th:first-child { position: sticky; left: 0; background: var(--sheet); text-align: left; white-space: normal; }
b { color: var(--text); }
small { display: block; color: var(--honey); font-size: 13px; }
.label { display: inline-flex; gap: 2px 8px; align-items: center; color: var(--text); font-weight: 400; }
.label svg { flex: none; width: 44px; height: 12px; }
.legend { position: sticky; top: 0; display: flex; flex-wrap: wrap; gap: 2px 24px; padding: 10px 0; background: var(--night); }
.charts { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(320px, 100%), 1fr)); gap: 12px; margin-bottom: 16px; }
figure { margin: 0; padding: 10px 12px; break-inside: avoid; }
figcaption { font-weight: 600; }
figure svg { display: block; width: 100%; }
text { fill: var(--faint); font-size: 11px; }
.grid { stroke: var(--line); }
.lanes { fill: rgb(255 240 220 / 4%); }
.band { opacity: .14; }
.line { fill: none; stroke-width: 2; stroke-linejoin: round; }
.marker, .seeds { stroke: var(--sheet); }
.seeds { fill-opacity: .85; paint-order: stroke; }
@media (max-width: 600px) {
  body { font-size: 14px; }
  th, td { padding: 8px 10px; }
  th .label { flex-direction: column; align-items: start; padding-top: 4px; }
}
</style>`;
