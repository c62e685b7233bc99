import type { JSX } from "preact";
import { Control } from "../../page/control.tsx";
import { Slider } from "../../page/slider.tsx";
import type { PlayProps } from "../state/play.ts";
import { newQueenTool } from "../tools/flags.ts";
import { toggleTool } from "../tools/toolbox.ts";
import { Card } from "./card.tsx";

/** The site that a new queen will fly to. */
export function FoundingCard({ play }: PlayProps): JSX.Element | null {
  const inspected = play.inspected.value;
  if (inspected?.about !== "founding") return null;
  const { colony } = inspected;
  const home = play.sight.overview.value.facts.colonies[colony];
  if (!home?.figures?.founding) return null;
  const { x, y, percent, share } = home.figures.founding;
  const barred = play.barredFrom(colony);

  function move(): void {
    // The tool works for the colony on screen.
    play.openNest(colony);
    toggleTool(play, newQueenTool);
  }

  return (
    <Card play={play} label="New queen's site" name="New queen" note={`${percent}% grown`}>
      <p class="soft">A share of {home.name}'s ants can join her when she lands.</p>
      <Slider
        name="Share"
        least={0}
        most={50}
        step={5}
        unit="%"
        value={share}
        barred={barred}
        onSet={(share): Promise<boolean> =>
          play.command({ type: "found", colony, x, y, share }, `${share}% of the ants will go with her.`)
        }
      />
      <div class="ant-actions">
        <Control barred={barred} pressed={play.toolName.value === newQueenTool.name} onPress={move}>
          Move the site
        </Control>
      </div>
    </Card>
  );
}
