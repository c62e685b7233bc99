import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { Dropdown } from "../page/dropdown.tsx";
import { tell, warn } from "../page/notice.tsx";
import { addressOf, HOME_ADDRESS } from "./address.ts";
import type { VisitProps } from "./visit.ts";

const THIS_COMPUTER = /^(localhost|127\.\d+\.\d+\.\d+|\[::1\])$/;

export function Invite({ visit }: VisitProps): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const { home, match } = visit.roster.value;
  const link = location.origin + (home ? HOME_ADDRESS : addressOf(match));

  async function copy(): Promise<void> {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(link);
      tell("The link is copied.");
    } catch {
      // There is no clipboard over plain HTTP.
      warn("This browser would not copy the link. It is selected, so you can copy it yourself.");
    }
  }

  return (
    <Dropdown class="primary" face="Invite">
      {(): JSX.Element => (
        <>
          <p>Anyone with this link can watch, take a free seat or ask to share yours.</p>
          <div class="row">
            <input
              ref={field}
              class="grow"
              type="text"
              readOnly
              value={link}
              aria-label="Link to this match"
            />
            <button type="button" onClick={copy}>
              Copy
            </button>
          </div>
          {THIS_COMPUTER.test(location.hostname) && (
            <p class="soft">
              This address works only on this computer. For others, start the server with{" "}
              <code>--host 0.0.0.0</code> and open it by this computer's network address.
            </p>
          )}
        </>
      )}
    </Dropdown>
  );
}
