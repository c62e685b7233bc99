import { readFileSync } from "node:fs";
import { MAP_KINDS, mapSchemaText, writeMap } from "@formicary/mapkit";

export const MAPS = new URL("../maps/", import.meta.url);

/** A match holds its whole map, so the campaign is one file, put together from its levels' own. */
function campaignText(): string {
  const levels = [1, 2, 3].map((number) => {
    const { name, levels } = JSON.parse(readFileSync(new URL(`raid-${number}.json`, MAPS), "utf8"));
    return { name, ...levels[0] };
  });
  const description = "Three termite fortresses, one after another.";
  const campaign = { $schema: "./raid.schema.json", game: "raid", name: "Raid", description, seed: 1 };
  return writeMap({ ...campaign, ...{ retries: true, levels } });
}

/** The text of each, by its name. */
export function derivedMapFiles(): [name: string, text: string][] {
  return [
    ...[...MAP_KINDS.keys()].map((game): [string, string] => [
      `${game === "colony" ? "map" : game}.schema.json`,
      mapSchemaText(game),
    ]),
    ["raid.json", campaignText()],
  ];
}
