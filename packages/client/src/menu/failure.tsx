import "./failure.css";
import type { Problem } from "@formicary/protocol";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { figure } from "../page/numbers.ts";

const MOST_PROBLEMS_SHOWN = 50;

export interface Failure {
  message: string;
  problems?: readonly Problem[];
}

/** Why a game could not be started. It comes into view, because the map that was pressed may be far down the list. */
export function FailureReport({ failure }: { failure: Failure }): JSX.Element {
  const { message, problems = [] } = failure;
  const report = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    report.current?.scrollIntoView({ block: "nearest" });
  }, [failure]);
  return (
    <div ref={report} class="map-failure" role="alert">
      <b>{message}</b>
      <ul>
        {problems.slice(0, MOST_PROBLEMS_SHOWN).map((problem) => (
          <li key={problem}>
            <span class="bad">Line {problem.line}</span> <code>{problem.path}</code> {problem.message}
          </li>
        ))}
        {problems.length > MOST_PROBLEMS_SHOWN && (
          <li>And {figure(problems.length - MOST_PROBLEMS_SHOWN)} more.</li>
        )}
      </ul>
    </div>
  );
}
