import assert from "node:assert/strict";
import axe from "axe-core";
import { link, onPage } from "./harness.js";

onPage("the keyboard reaches the stage and moves the target", async ({ page, wait, balls }) => {
  for (const key of ["Tab", "Tab", "Tab", "Home", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await wait(3);
  assert.deepEqual((await balls()).slice(0, 2), [20, 20]);
  assert.equal(await page.getAttribute("#stage", "aria-valuenow"), "20");
});

for (const [colorScheme, background] of [["light", "rgb(245, 242, 236)"], ["dark", "rgb(20, 22, 27)"]]) {
  onPage(`all views fit a phone, in ${colorScheme}`, async ({ page }) => {
    for (const view of ["motions", "path", "scene"]) {
      await page.check(`#view [value=${view}]`);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
    }
    assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), background);
  }, { colorScheme, viewport: { width: 320, height: 640 } });
}

onPage("on a phone, the stage stays in sight of every slider", async ({ page }) => {
  for (const slider of await page.locator("#motions [type=range]").all()) {
    await slider.evaluate((element) => element.scrollIntoView());
    const [stage, box] = [await page.locator("#stage").boundingBox(), await slider.boundingBox()];
    assert.ok(stage.y >= 0 && stage.y + stage.height < box.y && box.y + box.height <= 640, JSON.stringify([stage, box]));
  }
}, { viewport: { width: 360, height: 640 } });

for (const colorScheme of ["light", "dark"]) {
  onPage(`axe finds no fault in any view, in ${colorScheme}`, async ({ page }) => {
    await page.clock.resume();
    await page.evaluate(axe.source);
    await page.click(".panel.b summary");
    for (const view of ["motions", "path", "scene"]) {
      await page.check(`#view [value=${view}]`);
      const { violations, passes } = await page.evaluate(() => window.axe.run());
      assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`), []);
      assert.ok(passes.length > 20);
    }
  }, { colorScheme, hash: link({ scene: "(typo)" }) });
}

onPage("what has the focus is not hidden by the stage", async ({ page }) => {
  await page.locator(".panel.b [type=number]").last().focus();
  for (const selector of ["#stutter", "#rate"]) {
    await page.focus(selector);
    const [theatre, box] = [await page.locator("#theatre").boundingBox(), await page.locator(selector).boundingBox()];
    assert.ok(box.y >= theatre.y + theatre.height, selector);
  }
}, { viewport: { width: 1366, height: 660 } });

onPage("a finger drags a handle, and elsewhere on the curve scrolls the page", async ({ page, text }) => {
  await page.clock.resume();
  const session = await page.context().newCDPSession(page);
  const swipeUp = async (selector) => {
    const part = page.locator(selector).first();
    await part.evaluate((element) => element.scrollIntoView({ block: "center" }));
    const [{ x, y, width, height }, before] = [await part.boundingBox(), await page.evaluate(() => scrollY)];
    for (const [step, type] of ["touchStart", ...Array(6).fill("touchMove"), "touchEnd"].entries()) {
      const touchPoints = type === "touchEnd" ? [] : [{ x: x + width / 2, y: y + height / 2 - 10 * step }];
      await session.send("Input.dispatchTouchEvent", { type, touchPoints });
    }
    return [await page.evaluate(() => scrollY) > before, await text(".rail.b .name")];
  };
  const [hasScrolled, dragged] = await swipeUp(".panel.b circle");
  assert.ok(!hasScrolled && /bezier\(0.6, 0\.[23]/.test(dragged), dragged);
  assert.deepEqual(await swipeUp(".panel.b .square"), [true, dragged]);
}, { hasTouch: true, isMobile: true, viewport: { width: 390, height: 664 } });
