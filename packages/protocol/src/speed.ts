import * as z from "zod";
import { LIMITS } from "./limits.ts";

export const speedSchema = z.union([
  z.number().min(LIMITS.slowestSpeed).max(LIMITS.fastestSpeed),
  z.literal("max"),
]);
export type Speed = z.infer<typeof speedSchema>;
