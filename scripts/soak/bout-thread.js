// A worker thread does not inherit the loader that reads TypeScript.
import { register } from "tsx/esm/api";

register();
export default (await import("./bout.ts")).fightBout;
