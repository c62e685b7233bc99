// When a match that nobody is at stops ticking, and when it leaves its thread.
import { NEVER } from "./clock.ts";
import type { Table } from "./table.ts";

export function sleepsAt({ plan, attendance, arrangement, play, isUnderWay }: Table): number {
  const keepsRunning = arrangement.keepRunning && isUnderWay && !play?.runner.pace.paused;
  return plan.home || keepsRunning ? NEVER : attendance.emptySince + plan.sleepAfterMs;
}

export function closesAt(table: Table): number {
  const { plan, attendance, isUnderWay } = table;
  if (plan.home) return NEVER;
  return (isUnderWay ? sleepsAt(table) : attendance.emptySince) + plan.closeAfterMs;
}
