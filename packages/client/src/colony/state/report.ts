import type { Question, Reports } from "@formicary/protocol/colony";
import { useEffect, useRef, useState } from "preact/hooks";
import type { LivePlay } from "./live-play.ts";
import type { Play } from "./play.ts";

const REFRESH_MS = 400;

/** The answer to a question that is asked once: null if there is none, and nothing until it has come. */
export function useAnswer<Asked extends Question>(
  { visit }: LivePlay,
  question: Asked,
): Reports[Asked["about"]] | null | undefined {
  type Report = Reports[Asked["about"]];
  const [answer, setAnswer] = useState<Report | null>();
  const connected = visit.status.value === "connected";
  useEffect(() => {
    if (!connected || answer) return;
    visit.connection
      .inspect<Report | null>(question)
      .then((reply) => setAnswer(reply.ok ? reply.answer : null));
  }, [connected]);
  return answer;
}

/**
 * The latest answer to a question, or nothing until the first has come. It asks again only after an
 * answer, so that questions never pile up on a slow line. Once there is no such thing to be seen, it
 * stops and calls `onGone` with the last answer that it had.
 */
export function useReport<Asked extends Question>(
  play: Play,
  question: Asked,
  onGone?: (last: Reports[Asked["about"]] | undefined) => void,
): Reports[Asked["about"]] | undefined {
  type Report = Reports[Asked["about"]];
  const key = JSON.stringify(question);
  const [known, setKnown] = useState<{ key: string; report: Report }>();
  const gone = useRef(onGone);
  gone.current = onGone;

  useEffect(() => {
    let wanted = true;
    let timer: number | undefined;
    let last: Report | undefined;
    async function ask(): Promise<void> {
      const reply = await play.source.inspect<Report | null>(question);
      if (!wanted) return;
      if (reply.ok) {
        if (reply.answer === null) {
          setKnown(undefined);
          gone.current?.(last);
          return;
        }
        last = reply.answer;
        setKnown({ key, report: last });
      }
      timer = setTimeout(ask, REFRESH_MS);
    }
    ask();
    return (): void => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [play, key]);
  return known?.key === key ? known.report : undefined;
}
