import "./replay-list.css";
import type { ReplayListing } from "@formicary/protocol";
import { deleteReplay, listReplays, RefusedError, uploadReplay } from "@formicary/sdk";
import type { JSX, TargetedEvent } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { ownerKey } from "../match/memory.ts";
import { Icon } from "../page/icon.tsx";
import { ReplayRow } from "./replay-row.tsx";
import { dateOf } from "./wording.ts";

const PAGE = 30;

/** The menu's tab. */
export function ReplayList(): JSX.Element {
  const [replays, setReplays] = useState<ReplayListing[]>();
  const [more, setMore] = useState(false);
  const [status, setStatus] = useState<{ text: string; bad?: boolean }>();
  const picker = useRef<HTMLInputElement>(null);
  const access = { key: ownerKey() };
  const refused = (text: string): void => setStatus({ text, bad: true });

  async function attempt(act: () => Promise<string | undefined>): Promise<void> {
    try {
      const text = await act();
      setStatus(text === undefined ? undefined : { text });
    } catch (error) {
      if (!(error instanceof RefusedError)) throw error;
      refused(error.message);
    }
  }
  /** Newest first, and each only once. */
  function merge(fresh: ReplayListing[]): void {
    setReplays((known = []) =>
      [...new Map([...known, ...fresh].map((each) => [each.id, each])).values()].sort(
        (one, other) => other.at - one.at,
      ),
    );
  }
  const fetchPage = (): Promise<void> =>
    attempt(async () => {
      const page = await listReplays({ after: replays?.at(-1)?.id, limit: PAGE }, undefined, access);
      merge(page);
      setMore(page.length === PAGE);
      return undefined;
    });
  useEffect(() => void fetchPage(), []);

  function upload({ currentTarget }: TargetedEvent<HTMLInputElement>): void {
    const file = currentTarget.files?.[0];
    if (!file) return;
    setStatus({ text: `Uploading ${file.name}…` });
    attempt(async () => {
      const bytes = await file.arrayBuffer().catch(() => {
        throw new RefusedError({ code: "bad-file", message: `${file.name} cannot be read.` });
      });
      merge([await uploadReplay(new Uint8Array(bytes), undefined, access)]);
      return `${file.name} is uploaded.`;
    });
    // Or choosing the same file again would do nothing.
    currentTarget.value = "";
  }
  const remove = ({ id }: ReplayListing): Promise<void> =>
    attempt(async () => {
      await deleteReplay(id, undefined, access);
      setReplays((known) => known?.filter((each) => each.id !== id));
      picker.current?.parentElement?.querySelector("button")?.focus();
      return "The replay is deleted.";
    });

  const days = [...new Set(replays?.map(dateOf))];
  return (
    <div class="replay-list">
      <div class="row">
        <p class={status?.bad ? "grow bad" : "grow soft"} role="status">
          {status?.text ??
            "Old replays make room for new ones, unless they are pinned, uploaded or on the scoreboard."}
        </p>
        <button type="button" onClick={(): void => picker.current?.click()}>
          <Icon name="upload" />
          Upload
        </button>
        <input ref={picker} type="file" hidden aria-label="A recording to upload" onChange={upload} />
      </div>
      {replays?.length === 0 && (
        <p class="none soft">No replays yet. Every match that has an end is recorded, and shows here.</p>
      )}
      {days.map((day) => (
        <section key={day}>
          <h3 class="caption">{day}</h3>
          <ul>
            {replays
              ?.filter((each) => dateOf(each) === day)
              .map((each) => (
                <ReplayRow
                  key={each.id}
                  listing={each}
                  onChange={(changed): void => merge([changed])}
                  onDelete={remove}
                  onRefused={refused}
                />
              ))}
          </ul>
        </section>
      ))}
      {more && (
        <button type="button" onClick={fetchPage}>
          Show older
        </button>
      )}
    </div>
  );
}
