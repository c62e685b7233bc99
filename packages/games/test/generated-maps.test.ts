import { expect, test } from "vitest";
import { bundled } from "./bundled.ts";

const { everyKindOfMap, generatedMaps } = await bundled("scripts/soak/maps.ts");

test("generated maps check clean and feed every colony, in a sample of `npm run soak maps`", () => {
  const sample = everyKindOfMap().filter(({ players }, place) => players <= 7 && place % 13 === 4);
  expect(generatedMaps(sample).filter(({ holds }) => !holds)).toEqual([]);
});
