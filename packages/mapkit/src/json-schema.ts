import * as z from "zod";
import { kindOf } from "./kinds/catalogue.ts";

/** The JSON Schema with which editors complete and check maps. Draft 7 is the one that all know. */
export function mapSchemaText(game = "colony"): string {
  const schema = z.toJSONSchema(kindOf({ game }).schema, { io: "input", target: "draft-7" });
  const forEditors = { title: "Formicary map", allowComments: true, allowTrailingCommas: true };
  return `${JSON.stringify({ ...schema, ...forEditors }, null, 2)}\n`;
}
