// What the tests in Chromium share.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launch, serve } from "./browser.js";

export const { address, stop } = await serve();
export const browser = await launch();
after(() => (stop(), browser.close()));

/** Runs a test on a new page, whose clock only moves through `wait`. Any error in the page fails it. */
export function onPage(name, run, { hash = "", ...options } = {}) {
  test(name, async () => {
    const context = await browser.newContext({ permissions: ["clipboard-read", "clipboard-write"], ...options });
    const [page, errors] = [await context.newPage(), []];
    page.on("pageerror", (error) => errors.push(error.message));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(1e6);
    const open = async (url) => {
      await page.goto("about:blank");
      await page.goto(url);
      await page.locator("body:not([data-loading])").waitFor();
    };
    await open(address + hash);
    await run({
      page, open,
      wait: (seconds) => page.clock.runFor(Math.round(1000 * seconds)),
      text: (selector) => page.locator(selector).textContent(),
      /** Opens the address that the page has come to, as in a new tab. */
      reopen: async () => {
        await page.clock.runFor(400);
        await open(await page.evaluate(() => location.href));
      },
      /** Pastes as the keyboard does, in place of what is there. */
      paste: async (selector, text) => {
        await page.evaluate((text) => navigator.clipboard.writeText(text), text);
        await page.click(selector);
        await page.keyboard.press("Control+A");
        await page.keyboard.press("Control+V");
      },
      drag: async (locator, [right, down]) => {
        await locator.evaluate((element) => element.scrollIntoView({ block: "center" }));
        const { x, y, width, height } = await locator.boundingBox();
        await page.mouse.move(x + width / 2, y + height / 2);
        await page.mouse.down();
        await page.mouse.move(x + width / 2 + right, y + height / 2 + down, { steps: 3 });
        await page.mouse.up();
      },
      balls: () => page.$$eval(".ball", (balls) => balls.map((ball) => Number(ball.style.getPropertyValue("--at")))),
      point: async (value, rail = 0) => {
        const { x, y, width } = await page.locator(".rail").nth(rail).boundingBox();
        return [x + width * value / 100, y + 36];
      },
    });
    assert.deepEqual(errors, []);
    await context.close();
  });
}

export const link = (fields) => `#${new URLSearchParams(Object.entries(fields).map(([name, value]) => [name, typeof value === "string" ? value : JSON.stringify(value)]))}`;
export const near = (actual, expected, allowed) => assert.ok(Math.abs(actual - expected) <= allowed, `${actual}, not ${expected}`);
export const LINEAR = { kind: "tween", duration: 2, curve: "linear" };
export const EDITOR = "#scene-text .cm-content";
