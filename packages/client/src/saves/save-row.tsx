import "./save-row.css";
import type { SaveListing } from "@formicary/protocol";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { factsOf } from "./wording.ts";

interface SaveRowProps {
  save: SaveListing;
  onDelete?(): void;
  /** Its other buttons. */
  children?: ComponentChildren;
}

/** The button that asks to delete becomes the one that backs out, so that a double press loses nothing. */
export function SaveRow({ save, onDelete, children }: SaveRowProps): JSX.Element {
  const [asking, setAsking] = useState(false);
  const { name, shared, code } = save;
  return (
    <li class="save-row">
      <div class="grow">
        <p class="row">
          <b class="clipped" title={name}>
            {name}
          </b>
          {shared && <span class="caption tag">For everyone</span>}
          {code && <span class="tag code">{code}</span>}
        </p>
        <p class="soft">{factsOf(save)}</p>
      </div>
      <div class="row">
        {asking ? (
          <button type="button" class="final" onClick={onDelete}>
            {code ? "Delete it and its code" : "Delete for good"}
          </button>
        ) : (
          children
        )}
        {onDelete && (
          <button
            key="delete"
            type="button"
            class="quiet"
            aria-label={`${asking ? "Keep" : "Delete"} ${name}`}
            onClick={(): void => setAsking(!asking)}
          >
            {asking ? "Keep" : "Delete"}
          </button>
        )}
      </div>
    </li>
  );
}
