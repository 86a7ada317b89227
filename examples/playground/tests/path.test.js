import assert from "node:assert/strict";
import { link, near, onPage } from "./harness.js";

const STRAIGHT = { points: [[10, 30], [50, 30], [90, 30]], shape: "straight", cut: 3, closed: false, speed: 40, acceleration: 40, braking: 40 };

onPage("a drive follows the points as they are dragged, added and removed", async ({ page, wait, text, drag, reopen, paste }) => {
  assert.equal(await text("#path-summary"), "80.0 units in 3.00 s");
  await wait(1);
  near(Number(await page.getAttribute("#vehicle", "cx")), 30, 1);
  const colours = () => page.$$eval("#trail path", (all) => [0, 200, 400].map((index) => getComputedStyle(all[index]).stroke));
  assert.equal(new Set(await colours()).size, 3);

  // At a true corner it stops.
  await drag(page.locator("#points circle").nth(1), [0, -120]);
  near(parseFloat(await page.locator("#trail path").nth(399).evaluate((it) => it.style.getPropertyValue("--speed"))), 0, 1);
  await page.check("#shape [value=rounded]");
  await page.check("#closed");
  await page.click("#ground", { position: { x: 400, y: 400 } });
  await page.locator("#points circle").first().press("ArrowUp");
  const code = await text("#path-code");
  assert.match(code, /points = \[\[10\.0, 29\.0\](, \[.*?\]){3}\];\s+let path = Path::rounded\(points, 3\.0\)\?\.closed/);
  await reopen();
  assert.equal(await text("#path-code"), code);

  for (let count = 0; count < 3; count++) await page.locator("#points circle").first().press("Delete");
  assert.match(await text("#path-error"), /2 to 40 points/);
  await paste("#path .paste", code);
  assert.equal(await text("#path-code"), code);
}, { hash: link({ view: "path", path: STRAIGHT }) });

onPage("with reduced motion the drive waits for Play, and can be paused and reset", async ({ page, wait, text }) => {
  for (const place of [10, 30, 30]) {
    await wait(1);
    near(Number(await page.getAttribute("#vehicle", "cx")), place, 1);
    await page.click("#drive");
  }
  await page.locator("#points circle").nth(1).press("Delete");
  assert.equal(await page.locator("#points circle:focus").getAttribute("aria-label"), "Point 2, at 90, 30");
  await page.click("#reset-path");
  assert.match(await text("#path-code"), /Path::smooth/);
}, { reducedMotion: "reduce", hash: link({ view: "path", path: STRAIGHT }) });
