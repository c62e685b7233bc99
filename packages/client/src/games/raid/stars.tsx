import "./stars.css";
import type { JSX } from "preact";

export function Stars({ count }: { count: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={`${count} of 3 stars`}>
      {"★".repeat(count)}
      {"☆".repeat(3 - count)}
    </span>
  );
}
