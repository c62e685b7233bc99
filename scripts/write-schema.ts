// Rewrites the shipped JSON Schema from the zod schema. A test fails while the two differ.
import { writeFileSync } from "node:fs";
import { mapSchemaText } from "@formicary/mapkit";

writeFileSync(new URL("../maps/map.schema.json", import.meta.url), mapSchemaText());
