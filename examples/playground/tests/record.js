// Records docs/playground.gif. It needs ImageMagick: `node tests/record.js`.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { launch, serve } from "./browser.js";

const [{ address, stop }, browser] = [await serve(), await launch()];
const [page, folder] = [await browser.newPage({ viewport: { width: 1000, height: 786 } }), mkdtempSync(`${tmpdir()}/frames`)];
await page.clock.install({ time: 0 });
await page.clock.pauseAt(1e6);
await page.goto(address);
await page.locator("#code", { hasText: "fn main" }).waitFor();

let count = 0;
async function film(/** @type {number} */ frames) {
  for (let frame = 0; frame < frames; frame++) {
    await page.screenshot({ path: `${folder}/${String(count++).padStart(3, "0")}.png` });
    await page.clock.runFor(50);
  }
}

const { x, y, width } = await page.locator(".rail.lerp").boundingBox();
await film(30);
await page.mouse.click(x + 0.1 * width, y + 5);
await film(9);
await page.mouse.click(x + 0.7 * width, y + 5);
await film(20);
await page.clock.runFor(1000);
await page.fill("#rate", "8");
await film(40);
stop();
await browser.close();
execFileSync("convert", ["-delay", "5", `${folder}/*.png`, "+dither", "-layers", "OptimizePlus", "-layers", "OptimizeTransparency", "../../docs/playground.gif"]);
rmSync(folder, { recursive: true });
