import type { Command } from "@formicary/protocol/colony";
import { type Hint, LESSONS, type Lesson, TAKE_CONTROL } from "./lessons.ts";
import type { Situation } from "./situation.ts";

export interface Progress {
  /** The ids of the lessons that were done, dismissed or ignored. */
  passed: readonly string[];
  /** The hint on show, and the seconds for which it has said the same thing. */
  showing?: { lesson: Lesson; hint: Hint; seconds: number };
}

const ALL = [TAKE_CONTROL, ...LESSONS];
const PRESSING_FIRST = [...LESSONS].sort((one, other) => Number(!one.pressing) - Number(!other.pressing));

/** Where things stand after `seconds` more of play. */
export function advance(progress: Progress, now: Situation, seconds: number): Progress {
  const { passed } = pass(progress, (lesson) => lesson.done?.(now) === true);
  for (const lesson of now.seated ? PRESSING_FIRST : [TAKE_CONTROL]) {
    const hint = passed.includes(lesson.id) ? undefined : lesson.hint(now);
    if (!hint) continue;
    const before = progress.showing;
    const waited = before?.hint.text === hint.text ? before.seconds + seconds : 0;
    if (waited < lesson.patience) return { passed, showing: { lesson, hint, seconds: waited } };
    return advance({ passed: [...passed, lesson.id] }, now, 0);
  }
  return { passed };
}

/** A command counts whenever it is given, so that nobody is taught what they have already done. */
export function afterCommand(progress: Progress, accepted: Command): Progress {
  return pass(progress, (lesson) => lesson.doneBy?.(accepted) === true);
}

export function dismiss(progress: Progress): Progress {
  return pass(progress, (lesson) => lesson === progress.showing?.lesson);
}

function pass(progress: Progress, isOver: (lesson: Lesson) => boolean): Progress {
  const over = ALL.filter((lesson) => !progress.passed.includes(lesson.id) && isOver(lesson));
  return over.length === 0 ? progress : { passed: [...progress.passed, ...over.map(({ id }) => id)] };
}
