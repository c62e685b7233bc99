import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type ResultProps, ResultSheet } from "../../match/result-sheet.tsx";
import { openMenuAt } from "../../menu/opening.ts";
import { sound } from "./sound.tsx";
import { playAgain } from "./starting.tsx";

/** So that the last move is seen to land, and a last press lands on no button. */
const SETTLING_MS = 800;

interface EndingProps extends Pick<ResultProps, "visit" | "title" | "text" | "children"> {
  won: boolean;
}

export function GameEnding({ won, ...props }: EndingProps): JSX.Element | null {
  const [settled, setSettled] = useState(false);
  useEffect(() => {
    sound(won ? "victory" : "defeat");
    const settling = setTimeout(() => setSettled(true), SETTLING_MS);
    return (): void => clearTimeout(settling);
  }, []);
  if (!settled) return null;

  const { seats, people } = props.visit.roster.value;
  const isAlone = seats.length === 1 && people.length === 1;
  return (
    <ResultSheet
      mood={won ? "victory brief" : "defeat brief"}
      icon={won ? "cup" : "hourglass"}
      stay="Keep looking"
      playAgain={isAlone ? (): Promise<void> => playAgain(props.visit) : undefined}
      onNewGame={(): void => openMenuAt("More games")}
      {...props}
    />
  );
}
