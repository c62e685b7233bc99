import type { ColonyMap, MapFile, Rules } from "@formicary/protocol/colony";
import { nameOf } from "../kinds/kind.ts";
import type { Report } from "../report.ts";
import { fillColony } from "./colony.ts";
import { nameColonies, nameTeams } from "./names.ts";
import { checkObjectives } from "./objectives.ts";
import { fillSurface } from "./surface.ts";
import { checkTotals } from "./totals.ts";

/** Makes every check that a schema cannot, and fills in the defaults that depend on other fields. */
export function fillMap(file: MapFile, defaultName: string, report: Report): ColonyMap | undefined {
  const { $schema, version, game, mode, description, seed, creatures, timelines, rules } = file;
  const { objectives, timeLimit } = file;
  const name = nameOf(file, defaultName);
  checkRules(rules, report);
  checkObjectives(file, report);

  const namings = nameColonies(file, report);
  const teams = nameTeams(file, namings, report);
  const checked = file.colonies.map((stated, id) =>
    fillColony(stated, namings[id], rules, ["colonies", id], report),
  );
  const colonies = checked.map(({ colony }) => colony);
  checkTotals(colonies, report);

  const surface = fillSurface({ ...file, teams }, checked, report);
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
