export { fillDraft, spareNaming } from "./drafting.ts";
export { generateMap } from "./generate/generate-map.ts";
export {
  CannotGenerate,
  leastSide,
  MAP_STYLES,
  type MapRequest,
  type MapStyle,
  usualSize,
} from "./generate/request.ts";
export { mapSchemaText } from "./json-schema.ts";
export { contentsOf, drawMap, goalOf, MAP_KINDS, measureMap } from "./kinds/catalogue.ts";
export { drawNest, drawSurface } from "./picture/draw-map.ts";
export type { Picture } from "./picture/picture.ts";
export {
  checkAnyMap,
  checkMap,
  type MapCheck,
  readAnyMap,
  readDraft,
  readMap,
  readMapUnder,
} from "./read-map.ts";
export { MOST_PROBLEMS, quote } from "./report.ts";
export { didYouMean, playerNamed, spelt } from "./shape/spelling.ts";
export { textOfFile } from "./text/encoding.ts";
export { readJsonLines } from "./text/json-lines.ts";
export { LAYER_MEANINGS, type LayerChoice } from "./tiled/meaning.ts";
export { counted } from "./wording.ts";
export { writeMap } from "./write-map.ts";
