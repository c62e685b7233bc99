import type { ReplayListing } from "@formicary/protocol";
import { pinReplay, RefusedError, replayFileAddress } from "@formicary/sdk";
import type { JSX } from "preact";
import { ownerKey } from "../match/memory.ts";
import { Control } from "../page/control.tsx";
import { Icon } from "../page/icon.tsx";

interface PinProps {
  listing: ReplayListing;
  /** Its name, where it shows only its icon. */
  label?: string;
  onChange(listing: ReplayListing): void;
  onRefused(why: string): void;
}

export function Pin({ listing: { id, pinned }, label, onChange, onRefused }: PinProps): JSX.Element {
  async function toggle(): Promise<void> {
    try {
      onChange(await pinReplay(id, !pinned, undefined, { key: ownerKey() }));
    } catch (error) {
      if (!(error instanceof RefusedError)) throw error;
      onRefused(error.message);
    }
  }
  return (
    <Control
      label={label}
      pressed={pinned}
      tip="A pinned replay is never cleared away to make room"
      onPress={toggle}
    >
      <Icon name="pin" />
      {label === undefined && "Pin"}
    </Control>
  );
}

export function Download({ listing, label }: Pick<PinProps, "listing" | "label">): JSX.Element {
  return (
    <a class="button" href={replayFileAddress(listing.id)} download aria-label={label} title="Download">
      <Icon name="download" />
      {label === undefined && "Download"}
    </a>
  );
}
