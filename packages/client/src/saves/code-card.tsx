import type { ResumeCode } from "@formicary/protocol";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { copySelected } from "../page/clipboard.ts";

const MEANINGS = {
  copy: "Enter it on any device, or give it to a friend. It starts the game again from this moment.",
  seat: "It returns to your seat in this match, on any device. Whoever has it can play as you.",
  portable: "It holds the whole game, so it works on any Formicary server, and in a terminal.",
  personal: "In this browser it returns to your game. Anywhere else it starts a new one, unranked.",
};

export function CodeCard({ code, url, resumes, portable, personal }: ResumeCode): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState(false);

  async function copy(): Promise<void> {
    field.current?.select();
    setCopied(await copySelected(url));
  }

  return (
    <div class="code-card">
      <output class={portable ? "code long" : "code"} aria-label="Your resume code">
        {code}
      </output>
      <p class="soft">{MEANINGS[portable ? "portable" : personal ? "personal" : resumes]}</p>
      <div class="row">
        <input ref={field} class="grow" type="text" readOnly value={url} aria-label="Link that resumes" />
        <button type="button" onClick={copy}>
          {copied ? "Copied" : "Copy"}
        </button>
      </div>
    </div>
  );
}
