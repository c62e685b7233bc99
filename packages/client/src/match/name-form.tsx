import { LIMITS } from "@formicary/protocol";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { tell, warn } from "../page/notice.tsx";
import { keepOwnName, ownName } from "./memory.ts";
import type { VisitProps } from "./visit.ts";

export function NameForm({ visit }: VisitProps): JSX.Element {
  const [draft, setDraft] = useState(() => ownName() ?? "");

  async function rename(event: Event): Promise<void> {
    event.preventDefault();
    const name = draft.trim();
    if (name === "") return warn("A name needs at least one letter.");
    const answer = await visit.connection.ask("rename", { name });
    if (!answer.ok) return warn(answer.refusal.message);
    keepOwnName(name);
    tell("Your name is saved.");
  }

  return (
    <form class="row" onSubmit={rename}>
      <label class="row grow">
        Your name
        <input
          class="grow"
          type="text"
          size={8}
          autocomplete="nickname"
          maxLength={LIMITS.nameLength}
          placeholder={visit.me.value?.name}
          value={draft}
          onInput={({ currentTarget }): void => setDraft(currentTarget.value)}
        />
      </label>
      <button type="submit">Save</button>
    </form>
  );
}
