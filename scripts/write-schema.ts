// Rewrites the files in `maps/` that follow from something else. A test fails while any is out of date.
import { writeFileSync } from "node:fs";
import { derivedMapFiles, MAPS } from "./derived-maps.ts";

for (const [name, text] of derivedMapFiles()) writeFileSync(new URL(name, MAPS), text);
