import { RefusedError } from "@formicary/sdk";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { HelpSwitch } from "../../colony/panels/help.tsx";
import { startMatch } from "../../match/start.ts";
import { MenuButton } from "../../match/top-bar.tsx";
import { Control } from "../../page/control.tsx";
import { compact } from "../../page/device.ts";
import { Dropdown } from "../../page/dropdown.tsx";
import { Icon, type IconName } from "../../page/icon.tsx";
import { tell } from "../../page/notice.tsx";
import { downloadMap } from "../files/download.ts";
import { textOf } from "../files/text.ts";
import { playersOf } from "../map/teams.ts";
import type { Editor, EditorProps } from "../state/editor.ts";
import { History } from "./history.tsx";

const showing =
  (dialog: "new" | "open" | "keep") =>
  (editor: Editor): void => {
    editor.dialog.value = dialog;
  };

const FILING: readonly { name: string; icon: IconName; act(editor: Editor): void }[] = [
  { name: "New", icon: "plus", act: showing("new") },
  { name: "Open", icon: "folder", act: showing("open") },
  {
    name: "Download",
    icon: "download",
    act: ({ map }) => tell(`Downloaded as ${downloadMap(map.name, textOf(map))}.`),
  },
  { name: "Keep on the server", icon: "upload", act: showing("keep") },
];

export function EditorBar({ editor }: EditorProps): JSX.Element {
  const filing = (look: string, close?: () => void): JSX.Element[] =>
    FILING.map(({ name, icon, act }) => (
      <Control
        key={name}
        class={look}
        onPress={(): void => {
          close?.();
          act(editor);
        }}
      >
        <Icon name={icon} /> {name}
      </Control>
    ));
  return (
    <header class="top-bar">
      <MenuButton />
      {compact.value ? (
        <Dropdown
          face={
            <>
              File <Icon name="down" />
            </>
          }
        >
          {(close): JSX.Element[] => filing("quiet choice", close)}
        </Dropdown>
      ) : (
        <div class="filing">{filing("quiet")}</div>
      )}
      <History editor={editor} />
      <Title editor={editor} />
      <HelpSwitch />
      <PlayButton editor={editor} />
    </header>
  );
}

function Title({ editor: { map, draft, stored } }: EditorProps): JSX.Element {
  const step = draft.step.value;
  return (
    <p class="grow clipped draft-title">
      <b>{map.name}</b>{" "}
      {step.edited && <span class="soft">{stored.value === step ? "draft stored" : "not stored yet"}</span>}
    </p>
  );
}

function PlayButton({ editor }: EditorProps): JSX.Element {
  const [starting, setStarting] = useState(false);

  async function play(): Promise<void> {
    const { map, verdict } = editor;
    if (!verdict.behind.value && verdict.problems.value.errors.length > 0) {
      editor.tab.value = "Check";
      tell("Mend the errors first.");
      return;
    }
    setStarting(true);
    try {
      await startMatch(
        { mapText: textOf(map), listed: false },
        playersOf(map).length > 1 ? "normal" : undefined,
      );
    } catch (error) {
      if (!(error instanceof RefusedError)) throw error;
      // Lines of a text that nobody has seen would tell nothing.
      const problems = error.problems.length > 0 ? error.problems : [{ path: "", message: error.message }];
      editor.dialog.value = {
        title: "This map cannot be played",
        problems: problems.map((each) => ({ ...each, line: 0 })),
      };
    } finally {
      setStarting(false);
    }
  }

  return (
    <Control class="primary" barred={starting ? "The match is starting." : undefined} onPress={play}>
      <Icon name="play" /> Play
    </Control>
  );
}
