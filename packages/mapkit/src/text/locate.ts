import { type Finding, Report } from "../report.ts";
import { folded } from "../shape/spelling.ts";
import { containerOf } from "./container.ts";
import { JsonText } from "./json-text.ts";
import { Lines } from "./lines.ts";

/**
 * Gives each finding the line of its value, or of the nearest thing around it if the value is left out.
 * This reads the text again, so that a good map never pays for remembering lines. Giving the text's
 * `root` saves checking its syntax twice.
 */
export function locate(
  text: string,
  findings: readonly Finding[],
  root?: { value: unknown; start: number },
): void {
  const lost = findings.filter(({ line }) => line === undefined);
  const unplaced = lost.filter(({ offset }) => offset === undefined);
  if (unplaced.length > 0) {
    const top = root ?? new JsonText(text, new Report()).first({ alone: false });
    descend(top?.value, top?.start, unplaced, 0);
  }
  const lines = new Lines(text);
  for (const finding of lost.sort((first, second) => (first.offset ?? 0) - (second.offset ?? 0))) {
    finding.line = lines.at(finding.offset ?? 0);
  }
}

/** All the findings go down together, so that a long list is walked once however many lie in it. */
function descend(value: unknown, offset: number | undefined, findings: Finding[], depth: number): void {
  const below = new Map<string | number, Finding[]>();
  for (const finding of findings) {
    finding.offset = offset;
    if (depth >= finding.path.length) continue;
    const step = alike(finding.path[depth]);
    below.set(step, [...(below.get(step) ?? []), finding]);
  }
  if (below.size === 0) return;
  containerOf(value)?.each((step, part, start) => {
    const inside = below.get(alike(step));
    if (!inside) return true;
    descend(part, start, inside, depth + 1);
    below.delete(alike(step));
    return below.size > 0;
  });
}

function alike(step: string | number): string | number {
  return typeof step === "string" ? folded(step) : step;
}
