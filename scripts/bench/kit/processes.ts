import { readFileSync } from "node:fs";

/** Linux counts in hundredths of a second. */
const MS_PER_JIFFY = 10;

/** The CPU time of a process, its threads and its children, living or not. */
export function cpuMsOf(pid: number | undefined): number {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ");
  const own = fields.slice(11, 15).reduce((total, jiffies) => total + Number(jiffies) * MS_PER_JIFFY, 0);
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").match(/\d+/g) ?? [];
  return children.reduce((total, child) => total + cpuMsOf(Number(child)), own);
}
