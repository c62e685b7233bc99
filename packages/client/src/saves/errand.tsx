import { RefusedError } from "@formicary/sdk";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";

interface Progress {
  text: string;
  failed?: boolean;
}

export interface Errand {
  progress?: Progress;
  /** Does nothing while another is under way. `act` gives what to say of its success. */
  run(words: { doing: string; failed?: string }, act: () => Promise<string>): Promise<void>;
}

/** One request to the server at a time, and what came of the last. */
export function useErrand(): Errand {
  const [progress, setProgress] = useState<Progress>();
  const busy = useRef(false);
  return {
    progress,
    async run({ doing, failed = "" }, act): Promise<void> {
      if (busy.current) return;
      busy.current = true;
      setProgress({ text: doing });
      try {
        setProgress({ text: await act() });
      } catch (error) {
        if (!(error instanceof RefusedError)) throw error;
        setProgress({ text: `${failed} ${error.message}`.trim(), failed: true });
      } finally {
        busy.current = false;
      }
    },
  };
}

/** In the menu itself, which covers the page's notices. */
export function ErrandLine({ errand: { progress } }: { errand: Errand }): JSX.Element {
  return (
    <p class={progress?.failed ? "errand bad" : "errand soft"} role="status">
      {progress?.text}
    </p>
  );
}
