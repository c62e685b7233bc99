import { exportMap } from "@formicary/sdk";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { EXPORT_ADDRESS } from "../editor/address.ts";
import { downloadMap } from "../editor/files/download.ts";
import { handOver } from "../editor/files/handover.ts";
import { ownerKey } from "../match/memory.ts";
import type { VisitProps } from "../match/visit.ts";
import { Icon } from "../page/icon.tsx";
import { ErrandLine, useErrand } from "./errand.tsx";

/** Makes a map of the match as it stands, to download or to edit. */
export function MapExport({ visit }: VisitProps): JSX.Element {
  const [text, setText] = useState<string>();
  const errand = useErrand();
  const { match, map } = visit.roster.value;

  const make = (): Promise<void> =>
    errand.run({ doing: "Exporting…" }, async () => {
      setText(await exportMap({ match, token: visit.connection.token }, undefined, { key: ownerKey() }));
      return "The map has the land, the food and the nests as they are now.";
    });
  const edit = (mapText: string): Promise<void> =>
    errand.run({ doing: "Opening the editor…" }, async () => {
      await handOver(mapText);
      location.assign(EXPORT_ADDRESS);
      return "";
    });

  return (
    <>
      <button type="button" onClick={make}>
        Export as a map
      </button>
      {text !== undefined && (
        <div class="row">
          <button type="button" class="grow" onClick={(): string => downloadMap(map, text)}>
            <Icon name="download" /> Download
          </button>
          <button type="button" class="grow" onClick={(): Promise<void> => edit(text)}>
            <Icon name="brush" /> Open in the editor
          </button>
        </div>
      )}
      <ErrandLine errand={errand} />
    </>
  );
}
