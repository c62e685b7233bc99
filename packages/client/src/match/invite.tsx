import { describeServer, RefusedError } from "@formicary/sdk";
import type { JSX } from "preact";
import { useContext, useEffect, useRef, useState } from "preact/hooks";
import { copySelected } from "../page/clipboard.ts";
import { Dropdown } from "../page/dropdown.tsx";
import { tell, warn } from "../page/notice.tsx";
import { addressOf, HOME_ADDRESS } from "./address.ts";
import { Holding } from "./holding.ts";
import { Openness } from "./openness.tsx";
import type { VisitProps } from "./visit.ts";

const THIS_COMPUTER = /^(localhost|127\.\d+\.\d+\.\d+|\[::1\])$/;

export function Invite({ visit }: VisitProps): JSX.Element {
  const holding = useContext(Holding);
  return (
    <Dropdown class="primary" face="Invite">
      {(): JSX.Element => (
        <>
          <p>
            A friend with this link can take a free seat, or ask to share a {holding}
            {visit.roster.value.roomForSeat && " or to found an allied or rival one"}.
          </p>
          <InviteLink visit={visit} />
          <Openness visit={visit} />
        </>
      )}
    </Dropdown>
  );
}

/** The link names the match and nothing else: what lets this person back in stays in the browser's storage. */
export function InviteLink({ visit }: VisitProps): JSX.Element {
  const { home, match } = visit.roster.value;
  return <CopyLink path={home ? HOME_ADDRESS : addressOf(match)} label="Link to this match" />;
}

export function CopyLink({ path, label }: { path: string; label: string }): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const start = useLinkStart();
  const link = start === undefined ? "" : start + path;

  async function copy(): Promise<void> {
    field.current?.select();
    if (await copySelected(link)) tell("The link is copied.");
    else warn("This browser would not copy the link. It is selected, so you can copy it yourself.");
  }

  return (
    <>
      <div class="row">
        <input ref={field} class="grow" type="text" readOnly value={link} aria-label={label} />
        <button type="button" disabled={start === undefined} onClick={copy}>
          Copy
        </button>
      </div>
      {start !== undefined && THIS_COMPUTER.test(new URL(start).hostname) && (
        <p class="soft">
          This address works only on this computer. For others, start the server with{" "}
          <code>--host 0.0.0.0</code>.
        </p>
      )}
    </>
  );
}

/** The server may know a better address for friends than the one that this page came from. */
function useLinkStart(): string | undefined {
  const [start, setStart] = useState<string>();
  useEffect(() => {
    describeServer().then(
      ({ inviteUrl = location.origin }) => setStart(inviteUrl.replace(/\/$/, "")),
      (error: unknown) => {
        if (!(error instanceof RefusedError)) throw error;
        setStart(location.origin);
      },
    );
  }, []);
  return start;
}
