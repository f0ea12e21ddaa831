// Prints how smoothly Bomberman runs. It is no test, since that depends on the
// machine: run it by itself, with `npm run measure`.

import { test } from "node:test";
import { PHONE, visit } from "./support/visit.js";

/** How many frames to time. */
const FRAMES = 480;
const DISPLAYS = {
  "1280 × 760": {},
  "1366 × 660, blended": { viewport: { width: 1366, height: 660 } },
  "phone, blended": { ...PHONE, deviceScaleFactor: 3 },
};

for (const [name, display] of Object.entries(DISPLAYS)) {
  test(name, async (t) => {
    const tab = await visit(t, "?game=bomberman&seed=7", display);
    const play = tab.page.getByRole("button", { name: /^Play/ });
    if ("hasTouch" in display) await play.tap();
    else await tab.press("Enter");
    await tab.reaches("Opening");
    await tab.frames(30);
    const skip = tab.page.getByRole("button", { name: "Skip" });
    if ("hasTouch" in display) await skip.tap();
    else await tab.press("Enter");
    await tab.sees(/^Bombs$/m);
    const session = await tab.page.context().newCDPSession(tab.page);
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
    const read = async () => {
      const { metrics } = await session.send("Performance.getMetrics");
      return Object.fromEntries(metrics.map((one) => [one.name, one.value]));
    };
    const before = await read();
    await tab.frames(FRAMES);
    const after = await read();
    const rate = FRAMES / (after.Timestamp - before.Timestamp);
    const work = (1000 * (after.TaskDuration - before.TaskDuration)) / FRAMES;
    t.diagnostic(`${rate.toFixed(1)} frames a second`);
    t.diagnostic(`${work.toFixed(1)} ms of the page's thread for each`);
  });
}
