import { LIMITS } from "@formicary/protocol";
import type { JSX } from "preact";
import { keepOwnName, ownName } from "../../match/memory.ts";
import { Toggle } from "../../page/setting.tsx";
import { RANKED } from "../../scores/wording.ts";

/** For a launcher. These games have no lobby in which to give the name that the scoreboard will show. */
export function ScoreChoice({ on, onSet }: { on: boolean; onSet(on: boolean): void }): JSX.Element {
  return (
    <>
      <Toggle name={RANKED.name} note="No saves until it ends." on={on} onSet={onSet} />
      {on && <OwnName />}
    </>
  );
}

export function OwnName(): JSX.Element {
  return (
    <label class="row">
      Your name
      <input
        type="text"
        maxLength={LIMITS.nameLength}
        defaultValue={ownName()}
        onInput={({ currentTarget }): void => keepOwnName(currentTarget.value.trim() || undefined)}
      />
    </label>
  );
}
