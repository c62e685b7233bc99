import type { JSX } from "preact";
import { playerStyle } from "../../stage/index.ts";

/** A player's marking, in their colour. */
export function Emblem({ player }: { player: number }): JSX.Element {
  const { colour, marking, name } = playerStyle(player);
  return (
    <span role="img" aria-label={name} style={{ color: colour }}>
      {marking}
    </span>
  );
}
