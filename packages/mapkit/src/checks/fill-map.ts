import { LIMITS } from "@formicary/protocol";
import type { ColonyMap, MapColony, MapFile, Rules } from "@formicary/protocol/colony";
import type { Report } from "../report.ts";
import { fillColony, headcount } from "./colony.ts";
import { nameColonies } from "./names.ts";
import { checkObjectives } from "./objectives.ts";
import { fillSurface } from "./surface.ts";

/** Makes every check that a schema cannot, and fills in the defaults that depend on other fields. */
export function fillMap(file: MapFile, defaultName: string, report: Report): ColonyMap | undefined {
  const { $schema, version, game, mode, description, seed, teams, creatures, timelines, rules } = file;
  const { objectives, timeLimit } = file;
  const name = file.name ?? (defaultName.trim().slice(0, LIMITS.nameLength) || "Untitled");
  checkRules(rules, report);
  checkObjectives(file, report);

  const namings = nameColonies(file, report);
  const checked = file.colonies.map((stated, id) =>
    fillColony(stated, namings[id], rules, ["colonies", id], report),
  );
  const colonies = checked.map(({ colony }) => colony);
  checkTotal(colonies, "ants", ({ ants }) => headcount(ants), report);
  checkTotal(colonies, "brood", ({ brood }) => brood, report);

  const surface = fillSurface(file, checked, report);
  if (!surface) return undefined;
  const heading = { ...($schema !== undefined && { $schema }), version, game, mode, name, description };
  const goal = { objectives, ...(timeLimit !== undefined && { timeLimit }) };
  return { ...heading, seed, surface, colonies, teams, creatures, ...goal, timelines, rules };
}

function checkRules({ smallestPile, largestPile }: Rules, report: Report): void {
  if (smallestPile <= largestPile || !report.trusts(["rules"], "smallestPile", "largestPile")) return;
  const cause = `"smallestPile" is ${smallestPile}, above "largestPile", which is ${largestPile}.`;
  report.error(["rules", "smallestPile"], `${cause} Lower the first, or raise the second.`);
}

/** The error goes to the colony that takes the total past the limit. */
function checkTotal(
  colonies: MapColony[],
  key: "ants" | "brood",
  count: (colony: MapColony) => number,
  report: Report,
): void {
  let total = 0;
  let culprit: number | undefined;
  for (const [id, colony] of colonies.entries()) {
    total += count(colony);
    if (total > LIMITS.ants) culprit ??= id;
  }
  if (culprit === undefined) return;
  const cause = `The colonies have ${total} ${key} in all, past the limit of ${LIMITS.ants}.`;
  report.error(["colonies", culprit, key], `${cause} Start with fewer.`);
}
