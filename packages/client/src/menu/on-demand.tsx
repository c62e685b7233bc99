import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { PlainScreen, WaysOn } from "./plain-screen.tsx";

/** A screen that is fetched only when it is wanted, to keep it out of a first visit. */
export function OnDemand({ load, what }: { load(): Promise<JSX.Element>; what: string }): JSX.Element {
  const [page, setPage] = useState(<PlainScreen title="Formicary" text={`Fetching the ${what}…`} />);
  useEffect(() => {
    load().then(setPage, () =>
      setPage(
        <PlainScreen title={`The ${what} cannot be shown`} text="The server cannot be reached.">
          <WaysOn canRetry />
        </PlainScreen>,
      ),
    );
  }, []);
  return page;
}
