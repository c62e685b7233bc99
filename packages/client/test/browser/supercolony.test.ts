import { it } from "vitest";
import { button, describeInBrowser, press, sees, serve, visit } from "./harness.ts";

describeInBrowser("the supercolony", () => {
  it("starts from the menu", async () => {
    const page = await visit((await serve()).url);
    await press(page, "Formicary menu");
    await press(page, /^Supercolony/);
    await sees(page, "Great Oak");
    await button(page, "Invite").waitFor();
  });

  it("says so when it is asked for more speed than the server has", async () => {
    const page = await visit((await serve("--map", "supercolony", "--speed", "64")).url);
    await sees(page, "The server cannot keep up with 64×");
  });
});
