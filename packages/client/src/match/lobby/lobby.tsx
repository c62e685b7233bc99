import "./lobby.css";
import { listMaps } from "@formicary/sdk";
import type { JSX } from "preact";
import { useListing } from "../../menu/listing.ts";
import { Control } from "../../page/control.tsx";
import { compact } from "../../page/device.ts";
import { Icon } from "../../page/icon.tsx";
import { Announcements } from "../announcements.tsx";
import { Chat } from "../chat/chat.tsx";
import { Conversation } from "../chat/conversation.tsx";
import { ConnectionLine } from "../connection.tsx";
import { Invite, InviteLink } from "../invite.tsx";
import { NameForm } from "../name-form.tsx";
import { Openness } from "../openness.tsx";
import { Seatless } from "../seats.tsx";
import { MenuButton } from "../top-bar.tsx";
import type { Visit, VisitProps } from "../visit.ts";
import { contestOf, holdUpOf } from "../wording.ts";
import { Arrangements } from "./arrangements.tsx";
import { Mounds } from "./mounds.tsx";
import { SeatCard } from "./seat-card.tsx";

const MOST_LARGE_CARDS = 4;

/** Where people take seats, and the host arranges the match and starts it. */
export function Lobby({ visit }: VisitProps): JSX.Element {
  const roster = visit.roster.value;
  const map = useListing(listMaps).items.find(({ title, kept }) => title === roster.map && !kept);
  const cards = roster.lineup.filter(({ closed }) => !closed || visit.hosting.value);
  const few = cards.length <= MOST_LARGE_CARDS;
  const terms = [contestOf(roster), map?.goal, roster.spectators ? "Spectators allowed" : "No spectators"];
  return (
    <div class={`lobby ${compact.value ? "small" : "large"}${few ? " few" : ""}`} data-seats={cards.length}>
      <header class="top-bar">
        <MenuButton />
        <span class="grow caption">Lobby</span>
        <ConnectionLine visit={visit} />
        {compact.value && (
          <>
            <Chat visit={visit} />
            <Invite visit={visit} />
          </>
        )}
      </header>
      <main>
        <section class="lobby-table" aria-label="Seats">
          <div class="lobby-scene">
            <div class="lobby-title">
              <img src={`/api/matches/${roster.match}/preview.png`} alt="The map" />
              <h2>{roster.map}</h2>
              <p class="lobby-terms">{terms.filter(Boolean).join(" · ")}</p>
              {map?.description && <p>{map.description}</p>}
            </div>
            <Mounds roster={roster} />
          </div>
          <div class="lobby-soil">
            {compact.value && (
              <div class="panel">
                <NameForm visit={visit} />
              </div>
            )}
            <Arrangements visit={visit} />
            <ul class="seat-cards">
              {cards.map((facts) => (
                <SeatCard key={facts.seat} visit={visit} facts={facts} />
              ))}
            </ul>
            <Seatless visit={visit} />
          </div>
        </section>
        {!compact.value && (
          <>
            <section class="panel">
              <h2 class="caption">Invite friends</h2>
              <InviteLink visit={visit} />
              <Openness visit={visit} />
            </section>
            <section class="panel">
              <h2 class="caption">Chat</h2>
              <NameForm visit={visit} />
              <Conversation visit={visit} />
            </section>
          </>
        )}
      </main>
      <footer>
        <Announcements visit={visit} />
        <p class="grow" role="status">
          {promptFor(visit)}
        </p>
        <Go visit={visit} />
      </footer>
    </div>
  );
}

function Go({ visit }: VisitProps): JSX.Element | null {
  if (visit.hosting.value) {
    const barred = visit.hostBarred.value ?? holdUpOf(visit.roster.value);
    return (
      <Control
        class={barred ? "go" : "go primary"}
        barred={barred}
        onPress={(): Promise<void> => visit.ask("start", {})}
      >
        Start
      </Control>
    );
  }
  if (visit.seat.value === undefined) return null;
  const ready = visit.me.value?.ready === true;
  return (
    <Control
      class="go primary"
      pressed={ready}
      onPress={(): Promise<void> => visit.ask("ready", { ready: !ready })}
    >
      {ready && <Icon name="tick" />}
      Ready
    </Control>
  );
}

function promptFor(visit: Visit): string {
  const holdUp = holdUpOf(visit.roster.value);
  const free = visit.freeSeats.value.length > 0;
  if (visit.hosting.value) {
    return (
      holdUp ??
      (free
        ? "Send friends the link, or start now: the computer plays the free seats."
        : "Everyone is ready.")
    );
  }
  if (visit.waiting.value) return "The host has yet to answer.";
  if (visit.seat.value === undefined) {
    const way = free ? "Take a seat" : "Ask for a share of a seat";
    return visit.roster.value.spectators
      ? `${way}, or stay to watch.`
      : `${way}. If people compete, nobody else can watch.`;
  }
  if (!visit.me.value?.ready) return "Press Ready when the seats and teams suit you.";
  return holdUp ?? `Waiting for ${visit.host.value?.name ?? "a host"} to start.`;
}
