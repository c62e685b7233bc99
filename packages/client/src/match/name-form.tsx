import { LIMITS } from "@formicary/protocol";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { tell, warn } from "../page/notice.tsx";
import { keepOwnName, ownName } from "./memory.ts";
import type { VisitProps } from "./visit.ts";

export function NameForm({ visit }: VisitProps): JSX.Element {
  const [draft, setDraft] = useState(() => ownName() ?? "");
  const name = draft.trim();

  async function save(): Promise<boolean> {
    const answer = await visit.connection.ask("rename", { name });
    if (answer.ok) keepOwnName(name);
    else warn(answer.refusal.message);
    return answer.ok;
  }

  async function rename(event: Event): Promise<void> {
    event.preventDefault();
    if (name === "") warn("A name needs at least one letter.");
    else if (await save()) tell("Your name is saved.");
  }

  /** Most people type a name and go straight on. A notice now could move the button that they are pressing. */
  function leave(): void {
    if (name !== "" && name !== ownName()) save();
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
          onBlur={leave}
          onInput={({ currentTarget }): void => setDraft(currentTarget.value)}
        />
      </label>
      <button type="submit">Save</button>
    </form>
  );
}
