import type { ResumeCode } from "@formicary/protocol";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { copySelected } from "../page/clipboard.ts";

const MEANINGS = {
  copy: "Enter it on any device, or give it to a friend. It starts the game again from this moment.",
  seat: "It returns to your seat in this match, on any device. Whoever has it can play as you.",
};

export function CodeCard({ code, url, resumes }: ResumeCode): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);

  async function copy(): Promise<void> {
    field.current?.select();
    setCopied(await copySelected(url));
  }

  return (
    <div class="code-card">
      <output class="code" aria-label="Your resume code">
        {code}
      </output>
      <p class="soft">{MEANINGS[resumes]}</p>
      <div class="row">
        <input ref={field} class="grow" type="text" readOnly value={url} aria-label="Link that resumes" />
        <button type="button" onClick={copy}>
          {copied ? "Copied" : "Copy"}
        </button>
      </div>
    </div>
  );
}
