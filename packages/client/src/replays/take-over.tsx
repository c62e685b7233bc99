import type { TakenOver } from "@formicary/protocol";
import { takeOverReplay } from "@formicary/sdk";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { addressOf } from "../match/address.ts";
import { keepPass, keepWantedSeat, ownerKey } from "../match/memory.ts";
import { compact } from "../page/device.ts";
import { Dialog } from "../page/dialog.tsx";
import { ErrandLine, useErrand } from "../saves/errand.tsx";
import { SeatEmblem } from "./sides.tsx";
import type { ViewingProps } from "./viewing.ts";

interface TakeOverProps extends ViewingProps {
  /** Those that are still in the match at this moment. */
  seatsInPlay(): string[];
}

export function TakeOver({ viewing, seatsInPlay }: TakeOverProps): JSX.Element {
  const [asking, setAsking] = useState(false);
  function ask(): void {
    viewing.playback.pause();
    setAsking(true);
  }
  return (
    <>
      <button type="button" class="primary" onClick={ask}>
        {compact.value ? "Take over" : "Take over from here"}
      </button>
      {asking && (
        <Dialog
          title={`Take over from ${viewing.clockAt(viewing.tick.value)}`}
          class="take-over"
          onClose={(): void => setAsking(false)}
        >
          <Choice viewing={viewing} seatsInPlay={seatsInPlay} />
        </Dialog>
      )}
    </>
  );
}

function Choice({ viewing, seatsInPlay }: TakeOverProps): JSX.Element {
  const errand = useErrand();
  const [moved, setMoved] = useState<TakenOver>();
  const seats = seatsInPlay();

  const doing = "Bringing the match up to this moment…";
  const start = (seat: string): Promise<void> =>
    errand.run({ doing }, async () => {
      const from = { tick: viewing.playback.tick };
      const taken = await takeOverReplay(viewing.listing.value.id, from, undefined, { key: ownerKey() });
      keepPass(taken.id, { hostToken: taken.hostToken });
      keepWantedSeat(taken.id, seat);
      if (taken.rulesDiffer) setMoved(taken);
      else location.assign(addressOf(taken.id));
      return doing;
    });

  if (moved) {
    return (
      <>
        <p role="alert">
          The rules have changed since this was recorded, so your match starts from the nearest checkpoint, at{" "}
          <b>{viewing.clockAt(moved.tick)}</b>.
        </p>
        <a class="button primary" href={addressOf(moved.id)}>
          Open the match
        </a>
      </>
    );
  }
  if (seats.length === 0) return <p class="soft">The match is over by now. Go back a little to take over.</p>;
  return (
    <>
      <p class="soft">
        A new match starts at this moment, and the replay stays as it is.
        {seats.length > 1 && " The computer plays the other seats until friends take them."}
      </p>
      {seats.map((seat) => (
        <button key={seat} type="button" onClick={(): Promise<void> => start(seat)}>
          <SeatEmblem programme={viewing.programme} seat={seat} />
          <span class="clipped">Play {seat}</span>
        </button>
      ))}
      <ErrandLine errand={errand} />
    </>
  );
}
