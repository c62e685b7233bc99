import type { Programme } from "@formicary/protocol";
import type { JSX } from "preact";
import { shortcut, useShortcut } from "../input/shortcuts.ts";
import { Control } from "../page/control.tsx";
import { narrowBar } from "../page/device.ts";
import { Dropdown } from "../page/dropdown.tsx";
import { Icon } from "../page/icon.tsx";
import { playerStyle } from "../stage/players.ts";
import type { ViewingProps } from "./viewing.ts";

const NEXT_SIDE = shortcut("Looking", "See everything, or as the next side saw it", "o");
const MOST_BUTTONS = 3;

interface Side {
  audience: string;
  name: string;
  seats: string[];
}

export function SeatEmblem({ programme, seat }: { programme: Programme; seat: string }): JSX.Element {
  const { colour, marking } = playerStyle(
    Math.max(
      0,
      programme.seats.findIndex((each) => each.seat === seat),
    ),
  );
  return (
    <span aria-hidden="true" style={{ color: colour }}>
      {marking}
    </span>
  );
}

function sidesOf({ seats, spectators }: Programme): Side[] {
  const audiences = new Set(seats.map(({ audience }) => audience).filter((each) => each !== spectators));
  const sides = [...audiences].map((audience): Side => {
    const own = seats.filter((each) => each.audience === audience).map(({ seat }) => seat);
    return { audience, name: own.length > 2 ? `${own[0]}'s side` : own.join(" and "), seats: own };
  });
  return [{ audience: spectators, name: "Everything", seats: [] }, ...sides];
}

/** Everything, or just what one side could see. Where nothing was hidden there is no choice. */
export function SideChoice({ viewing }: ViewingProps): JSX.Element | null {
  const { programme, playback } = viewing;
  const sides = sidesOf(programme);
  const place = sides.findIndex(({ audience }) => audience === viewing.audience.value);
  useShortcut(NEXT_SIDE, () => playback.turnTo(sides[(place + 1) % sides.length].audience));
  if (sides.length === 1) return null;

  const faceOf = ({ name, seats }: Side): JSX.Element => (
    <>
      {seats.length > 0 ? <SeatEmblem programme={programme} seat={seats[0]} /> : <Icon name="view" />}
      <span class="clipped">{name}</span>
    </>
  );
  const buttons = (style: string, close?: () => void): JSX.Element[] =>
    sides.map((side) => (
      <Control
        key={side.audience}
        class={style}
        pressed={side === sides[place]}
        tip={side.seats.length > 0 ? `Only what ${side.name} could see (O)` : "With no fog (O)"}
        onPress={(): void => {
          playback.turnTo(side.audience);
          close?.();
        }}
      >
        {faceOf(side)}
      </Control>
    ));
  if (sides.length <= MOST_BUTTONS && !narrowBar.value) {
    return (
      <fieldset class="pace side-choice" aria-label="Whose view">
        {buttons("quiet")}
      </fieldset>
    );
  }
  return (
    <Dropdown class="side-choice" label={`Whose view: ${sides[place].name}`} face={faceOf(sides[place])}>
      {(close): JSX.Element[] => buttons("choice quiet side", close)}
    </Dropdown>
  );
}
