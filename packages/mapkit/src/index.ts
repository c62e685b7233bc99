export { goalOf } from "./goal.ts";
export { checkMap, type DraftCheck, type MapCheck, readDraft, readMap } from "./read-map.ts";
export { quote } from "./report.ts";
export { didYouMean } from "./shape/spelling.ts";
export { textOfFile } from "./text/encoding.ts";
export { type JsonLine, readJsonLines } from "./text/json-lines.ts";
export { writeMap } from "./write-map.ts";
