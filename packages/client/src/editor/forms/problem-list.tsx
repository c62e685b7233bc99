import "./problem-list.css";
import type { Problem } from "@formicary/protocol";
import type { JSX } from "preact";
import { Icon } from "../../page/icon.tsx";
import { counted } from "../../page/numbers.ts";
import type { EditorProps } from "../state/editor.ts";
import { visitProblem } from "../state/visiting.ts";

/** For the tab's face: how many problems there are of the worst kind. */
export function ProblemCount({ editor }: EditorProps): JSX.Element {
  const { errors, warnings } = editor.verdict.problems.value;
  if (errors.length + warnings.length === 0)
    return (
      <span class="problem-count good">
        <Icon name="tick" />
      </span>
    );
  const [count, kind] = errors.length > 0 ? [errors.length, "error"] : [warnings.length, "warning"];
  return (
    <span class={`problem-count ${kind}`} role="img" aria-label={`${counted(count, kind)}:`}>
      {count}
    </span>
  );
}

export function ProblemList({ editor }: EditorProps): JSX.Element {
  const { errors, warnings } = editor.verdict.problems.value;
  const entry = (problem: Problem, kind: "error" | "warning"): JSX.Element => (
    <li key={problem}>
      <button type="button" class={kind} onClick={(): void => visitProblem(editor, problem)}>
        <Icon name={kind === "error" ? "danger" : "note"} />
        <span>
          {problem.message}
          <small>{placeOf(editor.map.colonies, problem)}</small>
        </span>
      </button>
    </li>
  );
  const remark =
    warnings.length > 0
      ? `It can be played, with ${counted(warnings.length, "warning")}.`
      : "Nothing is wrong. It is ready to play.";
  return (
    <>
      <p role="status" class={errors.length > 0 ? "bad" : "good"} aria-busy={editor.verdict.behind.value}>
        {errors.length > 0 ? `${counted(errors.length, "error")} to mend before it can be played.` : remark}
      </p>
      <ul class="problems">
        {errors.map((problem) => entry(problem, "error"))}
        {warnings.map((problem) => entry(problem, "warning"))}
      </ul>
      <p class="soft">
        The map is checked after every change. Press a problem to go to its cell or its field.
      </p>
    </>
  );
}

function placeOf(colonies: readonly { name: string }[], { cell, path }: Problem): string {
  if (!cell) return path;
  const space = cell.nest === undefined ? "on the surface" : `in ${colonies.at(cell.nest)?.name ?? "a nest"}`;
  return `${cell.x}, ${cell.y} ${space}`;
}
