import "./conversation.css";
import { type ChatLine, LIMITS } from "@formicary/protocol";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "../../page/icon.tsx";
import { Emblem } from "../emblem.tsx";
import type { VisitProps } from "../visit.ts";
import { sidesOf } from "../wording.ts";

/** Someone who has scrolled further back than this is reading, and is left where they are. */
const NEAR_THE_END = 40;
const TOO_FAST = "That is more lines than this server takes at once. Wait a few seconds, and send it again.";

/** The lines so far, and a field to add to them. */
export function Conversation({ visit }: VisitProps): JSX.Element {
  const log = useRef<HTMLDivElement>(null);
  const following = useRef(true);
  const lines = visit.talk.lines.value;
  const follow = (): void => {
    if (following.current) log.current?.scrollTo({ top: log.current.scrollHeight });
  };
  useLayoutEffect(() => {
    visit.talk.markRead();
    follow();
  }, [lines]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(follow);
    if (log.current) observer.observe(log.current);
    return (): void => observer.disconnect();
  }, []);
  return (
    <div class="conversation">
      <div
        ref={log}
        role="log"
        aria-label="Chat"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
        tabIndex={0}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }): void => {
          following.current = scrollHeight - scrollTop - clientHeight < NEAR_THE_END;
        }}
      >
        {lines.length === 0 && <p class="soft">Nobody has said anything yet.</p>}
        {lines.map((line) => (
          <Line key={line.number} visit={visit} line={line} />
        ))}
      </div>
      <Composer visit={visit} />
    </div>
  );
}

export function Line({ visit, line }: VisitProps & { line: ChatLine }): JSX.Element {
  return (
    <p class="chat-line">
      <Emblem roster={visit.roster.value} seat={line.seat} />{" "}
      <b>
        <bdi>{line.name}</bdi>
      </b>{" "}
      {line.side && <small class="good">{line.seat === undefined ? "to spectators" : "to side"} </small>}
      <bdi>{line.text}</bdi>
    </p>
  );
}

function Composer({ visit }: VisitProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [failure, setFailure] = useState<string>();
  const { draft, toSide } = visit.talk;
  const roster = visit.roster.value;
  const hasSides = !roster.lobby && sidesOf(roster).length > 1;
  const side = hasSides && toSide.value;
  const ownSide = visit.seat.value === undefined ? "spectators" : "side";

  async function send(event: Event): Promise<void> {
    event.preventDefault();
    // With the focus on a button, the next words would be taken for the game's keys.
    field.current?.focus();
    const text = draft.value.trim();
    if (text === "") return;
    draft.value = "";
    const answer = await visit.connection.ask("chat", { text, side });
    if (answer.ok) return setFailure(undefined);
    setFailure(answer.refusal.code === "too-fast" ? TOO_FAST : answer.refusal.message);
    draft.value ||= text;
  }

  function switchListeners(): void {
    toSide.value = !side;
    field.current?.focus();
  }

  return (
    <>
      {failure && (
        <p class="bad" role="alert">
          {failure}
        </p>
      )}
      <form class="row" onSubmit={send}>
        {hasSides && (
          <button
            type="button"
            class={side ? "good" : undefined}
            title="Change who is told"
            onClick={switchListeners}
          >
            To {side ? ownSide : "all"}
          </button>
        )}
        <input
          ref={field}
          class="grow"
          type="text"
          aria-label="Message"
          placeholder="Say something"
          autocomplete="off"
          enterkeyhint="send"
          maxLength={LIMITS.chatLength}
          data-first
          value={draft.value}
          onInput={({ currentTarget }): void => {
            draft.value = currentTarget.value;
          }}
        />
        <button type="submit" aria-label="Send">
          <Icon name="send" />
        </button>
      </form>
    </>
  );
}
