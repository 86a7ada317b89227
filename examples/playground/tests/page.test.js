import assert from "node:assert/strict";
import { after, test } from "node:test";
import { start } from "./browser.js";

const { browser, address, close } = await start();
after(close);

/** Runs a test on a new page, whose clock only moves through `wait`. Any error in the page fails it. */
function onPage(name, run, { hash = "", ...options } = {}) {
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
      await page.locator("#code", { hasText: "fn main" }).waitFor({ state: "attached" });
    };
    await open(address + hash);
    await run({
      page, open,
      wait: (seconds) => page.clock.runFor(1000 * seconds),
      text: (selector) => page.locator(selector).textContent(),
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

const link = (fields) => `#${new URLSearchParams(Object.entries(fields).map(([name, value]) => [name, typeof value === "string" ? value : JSON.stringify(value)]))}`;
const near = (actual, expected, allowed) => assert.ok(Math.abs(actual - expected) <= allowed, `${actual}, not ${expected}`);
const LINEAR = { kind: "tween", duration: 2, curve: "linear" };

onPage("every motion and every curve goes from start to target", async ({ page, wait, balls, text }) => {
  const options = (selector) => page.$$eval(`.panel.a ${selector} option:not([hidden])`, (options) => options.map(({ value }) => value));
  for (const kind of await options(".kind")) {
    await page.selectOption(".panel.a .kind", kind);
    await page.click("#replay");
    await wait(0.3);
    assert.ok((await balls())[0] > 0, kind);
    await page.clock.fastForward(11_000);
    near((await balls())[0], 100, 1e-9);
  }
  await page.selectOption(".panel.a .kind", "tween");
  const programs = new Set();
  for (const curve of await options(".curve")) {
    await page.selectOption(".panel.a .curve", curve);
    assert.equal(await text(".panel.a .error"), "");
    programs.add(await text("#code"));
  }
  // The cosine has two names.
  assert.equal(programs.size, (await options(".curve")).length - 1);
});

onPage("a click turns a motion in flight with no jump", async ({ page, wait, balls, point }) => {
  await wait(1);
  const [before] = await balls();
  near(before, 50, 2);
  await page.mouse.click(...await point(10));
  await wait(0.02);
  near((await balls())[0], before, 3);
  await wait(3);
  near((await balls())[0], 10, 0.3);
}, { hash: link({ a: LINEAR }) });

onPage("a thrown fling coasts by its velocity over its friction", async ({ page, wait, balls, point }) => {
  await wait(3);
  await page.mouse.move(...await point(100));
  await page.mouse.down();
  for (let frame = 1; frame <= 10; frame++) {
    await wait(0.02);
    await page.mouse.move(...await point(100 - 2 * frame));
  }
  await page.mouse.up();
  await wait(4);
  const [fling, tween] = await balls();
  near(fling, 80 - 100 / 4, 2);
  assert.equal(tween, 100);
}, { hash: link({ a: { kind: "fling", friction: 4 } }) });

onPage("the frame rate changes the lerp's path, and not a motion's", async ({ page, wait, text, balls }) => {
  const strays = async () => (await text("#stray")).match(/\d+\.\d+/g).map(Number);
  assert.deepEqual(await strays(), [0, 0]);
  for (const [rate, stutter] of [[240, false], [60, true], [5, false]]) {
    await page.fill("#rate", String(rate));
    await page.setChecked("#stutter", stutter);
    const [ours, lerp] = await strays();
    assert.ok(ours === 0 && lerp > 5, `${ours} and ${lerp} at ${rate}`);
  }
  await page.click("#replay");
  await wait(0.5);
  const [tween, , lerp] = await balls();
  near(tween, 20, 1e-9);
  near(lerp, 19, 1e-9);
}, { hash: link({ a: LINEAR }) });

onPage("sliders and handles change the result, which is copied and shared", async ({ page, wait, text, open }) => {
  await page.locator(".panel.a").getByRole("slider", { name: "bounce" }).fill("0.25");
  assert.match(await text("#code"), /duration_bounce\(0.6, 0.25\)/);
  const [handle, square] = await Promise.all(["circle", "rect"].map((part) => page.locator(`.panel.b .bezier ${part}`).first().boundingBox()));
  await page.mouse.move(handle.x + handle.width / 2, handle.y + handle.height / 2);
  await page.mouse.down();
  await page.mouse.move(square.x + square.width / 2, square.y + square.height / 2);
  await page.mouse.up();
  await page.getByLabel("CSS", { exact: true }).and(page.locator("input")).check();
  await page.click("#export .copy");
  const css = "transition: translate 1s cubic-bezier(0.5, 0.5, 0.2, 1);";
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), css);
  await page.check("#stutter");
  await wait(1);
  await open(await page.evaluate(() => location.href));
  assert.match(await text("#code"), /duration_bounce\(0.6, 0.25\)/);
  assert.equal(await text(".rail.b .name"), "Tween cubic-bezier(0.5, 0.5, 0.2, 1)");
  assert.ok(await page.isChecked("#stutter"));
});

onPage("pasted text is read, and bad text leaves the last good motion", async ({ page, text }) => {
  await page.getByLabel("CSS", { exact: true }).and(page.locator("input")).check();
  for (const [pasted, name] of [[" Power2.OUT; ", "Tween ease-out-cubic"], ["{stiffness: 100, damping: 10}", "Transition spring(1 100 10 0)"], ["300ms ease-out", "Transition 0.3s ease-out"]]) {
    await page.fill(".panel.a .paste", pasted);
    assert.equal(await text(".rail.a .name"), name);
    assert.ok(await page.evaluate((css) => CSS.supports(css.replace(";", "")), await text("#code")));
  }
  for (const [pasted, error] of [["cubic-bezier(2, 0, 0, 1)", /x1.* is 2/], ["300ms wobbly", /at byte 6: found "wobbly"/], ["<img src=x>", /found "</]]) {
    await page.fill(".panel.a .paste", pasted);
    assert.match(await text(".panel.a .error"), error);
    assert.equal(await text(".rail.a .name"), "Transition 0.3s ease-out");
  }
});

onPage("a scene is pasted, paused and scrubbed, and survives a bad edit", async ({ page, wait, text }) => {
  await page.fill(".panel.a .paste", '{"tracks": {"x": {"from": 0, "to": 8, "duration": 4}}, "cues": [[0.5, "bell"]]}');
  await wait(1);
  await page.click("#pause");
  await wait(1);
  near(Number(await text("#tracks output")), 2, 0.05);
  assert.equal(await text("#heard"), "last cue: bell");
  await page.fill("#scene-text", '{"tracks": {"x": {"time": 4}}}');
  assert.match(await text("#scene-error"), /track `x`/);
  for (const [time, value] of [["3", "6.00"], ["4", "8.00"], ["0", "0.00"]]) {
    await page.fill("#position", time);
    assert.equal(await text("#tracks output"), value);
  }
});

const MARKUP = "<img src=x onerror=alert(1)>";
onPage("text in the address stays text", async ({ page, text }) => {
  await page.locator("#tracks figure").waitFor();
  assert.match(await text("#link-error"), /found "</);
  for (const place of ["#tracks figcaption", "#marks", "#scene-code"]) assert.ok((await text(place)).includes(MARKUP), place);
  assert.equal(await page.locator("img").count(), 0);
}, { hash: link({ a: { ...LINEAR, curve: MARKUP }, view: "scene", rate: MARKUP, scene: { tracks: { [MARKUP]: { switch: [[0, MARKUP]] } }, cues: [[1, MARKUP]] } }) });

onPage("extreme settings in the address break nothing", async ({ page, open, wait }) => {
  for (const a of [null, { kind: "fling", friction: 0 }, { kind: "translation", speed: 1e308 }, { kind: "spring", duration: 1e-9, bounce: 1 },
    { ...LINEAR, duration: 0 }, { ...LINEAR, curve: "back(1e100)" }, { ...LINEAR, curve: "STEPS( 3 )" }, { kind: "glide", speed: 1e-300, acceleration: 1e300, jerk: 1 }]) {
    await open(address + link({ a }));
    await page.click("#throw");
    await wait(0.1);
    assert.equal(await page.locator("#values .line").count(), 3);
  }
});

onPage("the keyboard reaches the stage and moves the target", async ({ page, wait, balls }) => {
  for (const key of ["Tab", "Tab", "Home", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await wait(3);
  assert.deepEqual((await balls()).slice(0, 2), [20, 20]);
  assert.equal(await page.getAttribute("#stage", "aria-valuenow"), "20");
});

for (const [colorScheme, background] of [["light", "rgb(245, 242, 236)"], ["dark", "rgb(20, 22, 27)"]]) {
  onPage(`both views fit a phone, in ${colorScheme}`, async ({ page }) => {
    for (const view of ["motions", "scene"]) {
      await page.check(`#view [value=${view}]`);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
    }
    assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), background);
  }, { colorScheme, viewport: { width: 320, height: 640 } });
}
