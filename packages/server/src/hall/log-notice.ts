import type { Logger } from "pino";
import type { Notice } from "../messages.ts";

export function logNotice(log: Logger, match: string, notice: Notice): void {
  if (notice.type === "started") {
    log.info({ match, ...notice.heading }, "Match started");
  } else if (notice.type === "recovered") {
    const { tick, rulesChange } = notice;
    if (rulesChange)
      log.warn({ match, tick, ...rulesChange }, "Match recovered under changed rules, and unranked");
    else log.info({ match, tick }, "Match recovered");
  } else if (notice.type === "report") {
    for (const figures of notice.figures) log.info({ match, tick: notice.tick, figures }, "Figures");
  } else if (notice.type === "summary") {
    log.info({ match, summary: notice.summary }, "Match summary");
  } else if (notice.type === "asleep") {
    log.info({ match }, notice.asleep ? "Match asleep" : "Match awake");
  } else if (notice.type === "closed") {
    if (notice.error) log.error({ match, err: notice.error }, "Match failed");
    else log.info({ match, reason: notice.reason.code }, "Match closed");
  }
}
