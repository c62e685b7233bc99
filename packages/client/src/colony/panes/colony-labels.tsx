import type { ColonyFacts } from "@formicary/protocol/colony";
import type { JSX } from "preact";
import type { Play } from "../state/play.ts";
import { inspect } from "../state/selection.ts";
import { attackTool } from "../tools/flags.ts";
import { flagLabels } from "./flag-labels.ts";
import { type Label, Labels } from "./labels.tsx";
import type { PaneProps } from "./pane-view.tsx";

/** In cells below an entrance, to be clear of its crowd. */
const DROP = 4;

/** Names the flags, the sites that new queens will fly to, and the colonies once there is more than one. */
export function ColonyLabels({ play, pane }: PaneProps): JSX.Element {
  const living = play.sight.colonies.value.filter(({ queenAlive }) => queenAlive);
  const names = living.length > 1 ? living.map((colony) => nameLabel(play, colony)) : [];
  return (
    <Labels
      pane={pane}
      labels={[...flagLabels(play), ...living.flatMap((colony) => siteLabels(play, colony)), ...names]}
    />
  );
}

function nameLabel(play: Play, { id, name, player, x, y }: ColonyFacts): Label {
  const players = play.sight.players.value;
  const own = play.player.value;
  const label = {
    key: `colony ${id}`,
    text: name,
    player: players.length > 1 ? player : undefined,
    spot: { x: x + 0.5, y: y + DROP },
  };
  if (!own || own.team === players[player].team) return label;
  const raiding = play.toolName.value === attackTool.name;
  return {
    ...label,
    text: raiding ? `Raid ${name}` : name,
    tone: raiding ? "planned" : undefined,
    onPress: (): void => inspect(play, { about: "rival", colony: id }),
  };
}

function siteLabels(play: Play, { id, figures }: ColonyFacts): Label[] {
  if (!figures?.founding) return [];
  const { x, y, percent } = figures.founding;
  return [
    {
      key: `site ${id}`,
      text: `New queen · ${percent}% grown`,
      spot: { x: x + 0.5, y },
      tone: "planned",
      onPress: (): void => inspect(play, { about: "founding", colony: id }),
    },
  ];
}
