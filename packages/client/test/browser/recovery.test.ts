import { expect, it, onTestFinished } from "vitest";
import { Served } from "../../../../scripts/soak/served.ts";
import { scratchFolder } from "../../../server/test/fixtures/rig.ts";
import {
  button,
  describeInBrowser,
  eventually,
  press,
  sees,
  spectate,
  takeControl,
  visit,
} from "./harness.ts";

describeInBrowser("a crash", () => {
  it("leaves an open page to find its seat again, and to play on", async () => {
    const server = await Served.at(scratchFolder(), "--map", "brook");
    onTestFinished(() => server.stop());
    await server.start();
    const page = await visit(server.url, { expected: /WebSocket|ERR_CONNECTION|ERR_EMPTY/ });
    await takeControl(page);
    await press(page, /^Pause/);
    await sees(page, "Paused");
    const { connection } = await spectate(server.url);
    const { match, host } = connection.roster;
    // A command is answered only once all that came before it is stored.
    await connection.command({ type: "surrender" });

    await server.stop("SIGKILL");
    await sees(page, "The connection is lost");
    await server.start();
    await sees(page, "Paused");
    await button(page, "Invite").waitFor();
    await page.keyboard.press("Space");
    await eventually(() => connection.roster.pace.paused).toBe(false);
    expect(connection.roster).toMatchObject({ match, host });
  });
});
