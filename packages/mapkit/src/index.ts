export { checkMap, type MapCheck, readMap } from "./read-map.ts";
export { quote } from "./report.ts";
export { didYouMean } from "./shape/spelling.ts";
export { type JsonLine, readJsonLines } from "./text/json-lines.ts";
