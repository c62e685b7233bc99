import "./plain-screen.css";
import type { ComponentChildren, JSX } from "preact";
import { HOME_ADDRESS } from "../match/address.ts";
import { openMenu } from "./opening.ts";

/** Stands in for a game, or covers one that is over. */
export function PlainScreen(props: {
  title: string;
  text: string;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <section class="plain-screen">
      <h2>{props.title}</h2>
      <p class="soft" role="status">
        {props.text}
      </p>
      {props.children}
    </section>
  );
}

export function WaysOn({ canRetry }: { canRetry?: boolean }): JSX.Element {
  return (
    <div class="row">
      <button type="button" class="primary" onClick={openMenu}>
        New game
      </button>
      <a class="button" href={HOME_ADDRESS}>
        Home match
      </a>
      {canRetry && (
        <button type="button" onClick={(): void => location.reload()}>
          Try again
        </button>
      )}
    </div>
  );
}
