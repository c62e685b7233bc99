import { mapFileSchema } from "@formicary/protocol/colony";
import * as z from "zod";

/** The text of `map.schema.json`, with which editors complete and check maps. Draft 7 is the one that all know. */
export function mapSchemaText(): string {
  const schema = z.toJSONSchema(mapFileSchema, { io: "input", target: "draft-7" });
  const forEditors = { title: "Formicary map", allowComments: true, allowTrailingCommas: true };
  return `${JSON.stringify({ ...schema, ...forEditors }, null, 2)}\n`;
}
