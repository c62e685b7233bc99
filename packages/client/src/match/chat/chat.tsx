import "./chat.css";
import type { ChatLine } from "@formicary/protocol";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { shortcut, useShortcut } from "../../input/shortcuts.ts";
import { Dropdown } from "../../page/dropdown.tsx";
import { Icon } from "../../page/icon.tsx";
import type { VisitProps } from "../visit.ts";
import { Conversation, Line } from "./conversation.tsx";

const OPEN = shortcut("Page", "Open the chat", "t");
const OVERHEARD_MS = 8000;
const MOST_OVERHEARD = 2;

/** The chat's place in the top bar. It takes no room there while there is nobody to talk to. */
export function Chat({ visit }: VisitProps): JSX.Element | null {
  const open = useSignal(false);
  useShortcut(OPEN, () => {
    open.value = true;
  });
  const unread = visit.talk.unread.value.length;
  if (visit.roster.value.people.length < 2 && unread === 0 && !open.value) return null;
  const face = (
    <>
      <Icon name="chat" />
      {unread > 0 && <span class="unread">{unread}</span>}
    </>
  );
  return (
    <Dropdown class="chat" label={unread > 0 ? `Chat: ${unread} unread` : "Chat"} face={face} open={open}>
      {(): JSX.Element => <Conversation visit={visit} />}
    </Dropdown>
  );
}

/** New lines, for a few seconds, so that a player need not open the chat to follow it. */
export function Overheard({ visit }: VisitProps): JSX.Element | null {
  const unread = visit.talk.unread.value;
  const last = unread.at(-1);
  const [faded, setFaded] = useState<ChatLine | undefined>(last);
  useEffect(() => {
    if (!last) return undefined;
    const fading = setTimeout(() => setFaded(last), OVERHEARD_MS);
    return (): void => clearTimeout(fading);
  }, [last]);
  const fresh = unread.filter(({ number }) => !faded || number > faded.number).slice(-MOST_OVERHEARD);
  if (fresh.length === 0) return null;
  return (
    <div class="panel overheard">
      {fresh.map((line) => (
        <Line key={line.number} visit={visit} line={line} />
      ))}
    </div>
  );
}
