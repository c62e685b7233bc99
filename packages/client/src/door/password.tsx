import { enterPassword, RefusedError } from "@formicary/sdk";
import { type JSX, render } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Doorstep } from "./doorstep.tsx";

/** The server sends this page in place of the game, at the game's own address. */
function PasswordPage(): JSX.Element {
  const field = useRef<HTMLInputElement>(null);
  const [failure, setFailure] = useState("");
  useEffect(() => field.current?.focus(), []);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    setFailure("");
    try {
      await enterPassword(field.current?.value ?? "");
      location.reload();
    } catch (error) {
      if (!(error instanceof RefusedError)) throw error;
      setFailure(error.message);
      field.current?.select();
    }
  }

  return (
    <Doorstep title="Formicary">
      <p class="soft">This nest is guarded. Whoever sent you the link knows the password.</p>
      <form onSubmit={submit}>
        <label class="caption" for="password">
          Password
        </label>
        <div class="row">
          <input
            ref={field}
            id="password"
            class="grow"
            type="password"
            autocomplete="current-password"
            required
          />
          <button type="submit" class="primary">
            Come in
          </button>
        </div>
        <p class="bad" role="alert">
          {failure}
        </p>
      </form>
    </Doorstep>
  );
}

render(<PasswordPage />, document.body);
