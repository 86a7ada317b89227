// The main jobs again, in a stock Firefox. Playwright drives only its own build of that, so this uses Puppeteer.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import puppeteer from "puppeteer-core";
import { serve } from "./browser.js";

const { address, stop } = await serve();
const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX ?? "/usr/bin/firefox-esr", defaultViewport: { width: 1200, height: 1400 } });
after(() => (stop(), browser.close()));

test("a curve is pasted and dragged, a path is changed, and a scene is edited", async () => {
  const [page, errors] = [await browser.newPage(), []];
  page.on("pageerror", (error) => errors.push(error.message));
  const until = (selector, pattern) => page.waitForFunction((selector, source) => new RegExp(source).test(document.querySelector(selector)?.textContent), {}, selector, pattern.source);
  const drag = async (selector, right, down) => {
    const { x, y, width, height } = await (await page.$(selector)).boundingBox();
    await page.mouse.move(x + width / 2, y + height / 2);
    await page.mouse.down();
    await page.mouse.move(x + width / 2 + right, y + height / 2 + down, { steps: 3 });
    await page.mouse.up();
  };
  await page.goto(address);
  await until("#code", /Spring::new/);
  await page.click("#throw");
  await until("#code", /with_velocity/);

  await page.type(".panel.a .paste", "cubic-bezier(0.68, -0.6, 0.32, 1.6)");
  await drag(".panel.a .editor circle", -60, 15);
  await until("#code", /cubic_bezier\(0\.[45]\d*, -0\.[67]/);
  await page.click("#export .copy");
  await until("#export .copy", /Copied/);

  await page.click("#view [value=path]");
  await drag("#points circle", 70, 0);
  await until("#path-code", /points = \[\[1[78]\./);

  await page.click("#view [value=scene]");
  await until("#heard", /steps/);
  await page.click("#scene-text .cm-line:nth-child(2)");
  await page.keyboard.type(" oops");
  await until("#scene-text .faulty", /oops|tracks/);
  await page.waitForFunction(() => location.hash.includes("oops"));
  await page.reload();
  await until("#scene-text", /oops/);
  assert.deepEqual(errors, []);
});
