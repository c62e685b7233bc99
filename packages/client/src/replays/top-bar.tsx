import "./top-bar.css";
import type { ComponentChildren, JSX } from "preact";
import { CopyLink } from "../match/invite.tsx";
import { MenuButton } from "../match/top-bar.tsx";
import { compact } from "../page/device.ts";
import { Dropdown } from "../page/dropdown.tsx";
import { Icon } from "../page/icon.tsx";
import { warn } from "../page/notice.tsx";
import { addressOfReplay } from "./address.ts";
import { Download, Pin } from "./keeping.tsx";
import { TakeOver } from "./take-over.tsx";
import type { ViewingProps } from "./viewing.ts";
import { dateOf, timeOf } from "./wording.ts";

interface TopBarProps extends ViewingProps {
  seatsInPlay(): string[];
  /** The game's own part. */
  children: ComponentChildren;
}

export function ReplayTopBar({ viewing, seatsInPlay, children }: TopBarProps): JSX.Element {
  const listing = viewing.listing.value;
  const when = `${dateOf(listing)}, ${timeOf(listing)}`;
  return (
    <header class="top-bar">
      <MenuButton />
      {children}
      <div class="row company replay-ways">
        <p class="billing">
          <span class="caption">Replay</span>
          <b class="clipped">{listing.map}</b>
        </p>
        <Dropdown label="Share or keep" face={compact.value ? <Icon name="download" /> : "Share or keep"}>
          {(): JSX.Element => (
            <>
              <p>
                <b>{listing.map}</b> <span class="soft">{when}</span>
              </p>
              <CopyLink path={addressOfReplay(listing.id)} label="Link to this replay" />
              <div class="row">
                <Download listing={listing} />
                <Pin
                  listing={listing}
                  onChange={(changed): void => {
                    viewing.listing.value = changed;
                  }}
                  onRefused={warn}
                />
              </div>
            </>
          )}
        </Dropdown>
        <TakeOver viewing={viewing} seatsInPlay={seatsInPlay} />
      </div>
    </header>
  );
}
