import type { Crowd } from "@formicary/protocol";
import {
  Burden,
  burdenOfLook,
  colonyOfLook,
  FULL_SHOWN_HEALTH,
  healthOfCreatureLook,
  isBusyLook,
  JOB_NAMES,
  jobOfLook,
  kindOfCreatureLook,
  Pose,
  poseOfLook,
} from "@formicary/protocol/colony";
import { capitalised, JOB_STYLES } from "../../colony/jobs.ts";
import { namesIn } from "../../colony/news/stories.ts";
import { FLAG_NAMES, inspectedFlag } from "../../colony/state/flags.ts";
import type { Inspected, Play } from "../../colony/state/play.ts";
import { looksOf } from "../../colony/state/selection.ts";
import { counted, figure } from "../../page/numbers.ts";

/** What the frames alone can tell of whatever is selected. */
export interface Seen {
  name: string;
  note?: string;
  text?: string;
  level?: { name: string; have: number; most: number; colour: string };
}

const CARRYING: Record<Burden, string | undefined> = {
  [Burden.None]: undefined,
  [Burden.Seeds]: "Carrying seeds",
  [Burden.Grubs]: "Carrying grubs",
  [Burden.Honeydew]: "Carrying honeydew",
  [Burden.Fruit]: "Carrying fruit",
  [Burden.Spoil]: "Carrying spoil",
  [Burden.Eggs]: "Carrying eggs",
  [Burden.Wings]: "In flight",
};
const POSES: Record<Pose, string> = {
  [Pose.Walking]: "On the prowl",
  [Pose.Biting]: "Biting",
  [Pose.Feeding]: "Feeding",
  [Pose.Dead]: "Dead",
};

export function seenIn(play: Play): Seen | undefined {
  const inspected = play.inspected.value;
  return inspected ? thingSeen(play, inspected) : antsSeen(play, play.selected.value);
}

function antsSeen(play: Play, ids: ReadonlySet<number>): Seen | undefined {
  const { overview, surface, nest } = play.sight;
  if (ids.size === 0 || !(surface.value ?? nest.value)) return undefined;
  const looks = [...looksOf(play, ids).values()];
  if (looks.length === 0) return { name: counted(ids.size, "ant"), text: "Not to be seen just now" };
  if (ids.size > 1) {
    const jobs = JOB_NAMES.flatMap((job, number) => {
      const count = looks.filter((look) => jobOfLook(look) === number).length;
      return count > 0 ? counted(count, JOB_STYLES[job].one, JOB_STYLES[job].many) : [];
    });
    return { name: counted(looks.length, "ant"), text: jobs.join(", ") };
  }
  const [look] = looks;
  return {
    name: capitalised(JOB_STYLES[JOB_NAMES[jobOfLook(look)]].one),
    note: `of ${namesIn(overview.value.facts).colony(colonyOfLook(look))}`,
    text: isBusyLook(look) ? "Digging or biting" : (CARRYING[burdenOfLook(look)] ?? "Carrying nothing"),
  };
}

function thingSeen(play: Play, inspected: Inspected): Seen | undefined {
  const { overview, surface, nest } = play.sight;
  if (inspected.about === "creature")
    return [surface.value, nest.value]
      .map((view) => view && creatureSeen(view.crowds.creatures, inspected.id))
      .find(Boolean);

  const { colonies, players } = overview.value.facts;
  const colony = colonies[inspected.colony];
  if (!colony) return undefined;
  const { figures } = colony;
  const note = `of ${colony.name}`;
  switch (inspected.about) {
    case "store":
    case "nursery": {
      const room =
        nest.value?.facts.colony === colony.id ? nest.value.facts.rooms[inspected.room] : undefined;
      const [name, job] =
        inspected.about === "store" ? (["Food", "foodmanager"] as const) : (["Brood", "childcare"] as const);
      return (
        room && {
          name: capitalised(room.kind),
          note: counted(room.cells, "cell"),
          level: { name, have: room.holds, most: room.capacity, colour: JOB_STYLES[job].colour },
        }
      );
    }
    case "queen":
      return {
        name: "Queen",
        note,
        text: colony.queenAlive ? figures && `Mother of ${counted(figures.ants, "ant")}` : "Dead",
      };
    case "flag": {
      const flag = inspectedFlag(play);
      return (
        flag && {
          name: flag.raid ? "Raid" : FLAG_NAMES[flag.kind],
          note,
          text: `${figure(flag.assigned)} of ${counted(flag.wanted, "ant")}`,
        }
      );
    }
    case "founding":
      return figures?.founding && { name: "New queen", note, text: `${figures.founding.percent}% grown` };
    case "rival":
      return { name: colony.name, note: players[colony.player].name, text: "As this side last saw it" };
  }
}

function creatureSeen({ id, count, look }: Crowd, wanted: number): Seen | undefined {
  const place = id.subarray(0, count).indexOf(wanted);
  if (place < 0) return undefined;
  const have = Math.round((100 * healthOfCreatureLook(look[place])) / FULL_SHOWN_HEALTH);
  return {
    name: capitalised(kindOfCreatureLook(look[place])),
    text: POSES[poseOfLook(look[place])],
    level: { name: "Health", have, most: 100, colour: JOB_STYLES.warrior.colour },
  };
}
