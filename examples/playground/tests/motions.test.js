import assert from "node:assert/strict";
import { LINEAR, link, near, onPage } from "./harness.js";

/** The page draws every 16 ms, at any phase. After this wait, it always shows the frame of 0.1 s. */
const A_TENTH = 0.116;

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
  await page.click(".panel.a summary");
  const thumbnails = await page.locator(".panel.a .gallery button").all();
  for (const thumbnail of thumbnails) {
    await thumbnail.dispatchEvent("click");
    assert.equal(await thumbnail.getAttribute("aria-pressed"), "true");
    assert.equal(await text(".panel.a .error"), "");
    programs.add(await text("#code"));
  }
  // The cosine has two names.
  assert.equal(programs.size, thumbnails.length - 1);
  assert.ok(programs.size > 45);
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

onPage("sliders and handles change the result, which is copied and shared", async ({ page, text, reopen }) => {
  await page.locator(".panel.a").getByRole("slider", { name: "bounce" }).fill("0.25");
  assert.match(await text("#code"), /duration_bounce\(0.6, 0.25\)/);
  await page.locator(".panel.b .editor").scrollIntoViewIfNeeded();
  const [handle, square] = await Promise.all(["circle", ".square"].map((part) => page.locator(`.panel.b .editor ${part}`).first().boundingBox()));
  await page.mouse.move(handle.x + handle.width / 2, handle.y + handle.height / 2);
  await page.mouse.down();
  await page.mouse.move(square.x + square.width / 2, square.y + square.height / 2);
  await page.mouse.up();
  await page.getByLabel("CSS", { exact: true }).and(page.locator("input")).check();
  await page.click("#export .copy");
  const css = "transition: translate 1s cubic-bezier(0.5, 0.5, 0.2, 1);";
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), css);
  await page.check("#stutter");
  await reopen();
  assert.equal(await text("#code"), css);
  for (const value of ["a", "rust"]) await page.check(`#export [value=${value}]`);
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
  for (const [pasted, error] of [["cubic-bezier(2, 0, 0, 1)", /x1.* is 2/], ["300ms wobbly", /at character 7: found "wobbly"/], ["<img src=x>", /found "</]]) {
    await page.fill(".panel.a .paste", pasted);
    assert.match(await text(".panel.a .error"), error);
    assert.equal(await text(".rail.a .name"), "Transition 0.3s ease-out");
  }
});

onPage("after a throw or a turn, what is copied is what is plotted, and pastes back", async ({ page, wait, text, paste, point, balls }) => {
  const plotted = (lane) => page.getAttribute(`#values .line.${lane}`, "d");
  await wait(3);
  await page.click("#throw");
  await wait(0.1);
  assert.match(await text("#code"), /Spring::new\(100\.0, 100\.0, params\).*\.with_velocity\(-400\.0\)/);
  const thrown = await text("#code");
  await page.mouse.click(...await point(30, 2));
  await wait(0.1);
  assert.match(await text("#code"), /let turns = \[\(0\.1, (30|29)/);
  const turned = await text("#code");
  await paste(".panel.b .paste", turned);
  assert.deepEqual([await text("#code"), await plotted("b")], [turned, await plotted("a")]);

  for (const format of ["css", "file"]) {
    await paste(".panel.a .paste", thrown);
    await page.check(`#format [value=${format}]`);
    await wait(A_TENTH);
    const [expected] = await balls();
    assert.ok(expected < 85);
    await paste(".panel.b .paste", await text("#code"));
    await wait(A_TENTH);
    assert.equal(await text(".panel.b .error"), "");
    near((await balls())[1], expected, 0.2);
  }
});

onPage("a browser plays the CSS of a throw as the stage does", async ({ page, wait, text, balls }) => {
  await wait(3);
  await page.click("#throw");
  await wait(A_TENTH);
  const played = await page.evaluate((css) => {
    const ball = Object.assign(document.createElement("div"), { className: "ball" });
    document.body.append(Object.assign(document.createElement("style"), { textContent: css }), ball);
    ball.getAnimations()[0].currentTime = 100;
    return parseFloat(getComputedStyle(ball).translate);
  }, await text("#code"));
  near(played, (await balls())[0], 0.2);
}, { hash: link({ format: "css" }) });

onPage("a curve that is pasted or chosen after a throw is shown", async ({ page, wait, balls }) => {
  for (const change of [() => page.fill(".panel.a .paste", "linear"), () => page.selectOption(".panel.a .kind", "translation")]) {
    await wait(3);
    await page.click("#throw");
    await wait(3);
    await change();
    await wait(0.5);
    near((await balls())[0], 50, 2);
  }
});

onPage("the editor is large, and a handle that overshoots is dragged", async ({ page, text, drag }) => {
  await page.fill(".panel.a .paste", "cubic-bezier(0.68, -0.6, 0.32, 1.6)");
  assert.ok((await page.locator(".panel.a .square").boundingBox()).width > 300);
  await drag(page.locator(".panel.a circle").nth(0), [-60, 15]);
  await drag(page.locator(".panel.a circle").nth(1), [30, -15]);
  const [, y1, y2] = /1\.0, Ease::cubic_bezier\(0\.[45]\d*, (\S+), 0\.4\d*, (\S+)\)\?/.exec(await text("#code"));
  assert.ok(y1 < -0.65 && y2 > 1.65);
});

onPage("whatever is pasted gets its sliders and handles", async ({ page, text }) => {
  const sliders = () => page.$$eval(".panel.a [type=range]", (all) => all.map((it) => `${it.ariaLabel} ${it.value}`).join(", "));
  for (const [pasted, expected, handles] of [
    ["{stiffness: 170, damping: 26}", "delay 0, stiffness 170, damping 26", 0],
    ["{duration: 0.5, bounce: 0.15}", "duration 0.5, bounce 0.15", 0],
    ["transition: transform 6s ease 50ms;", "duration 6, delay 0.05, x1 0.25, y1 0.1, x2 0.25, y2 1", 2],
  ]) {
    await page.fill(".panel.a .paste", pasted);
    assert.deepEqual([await sliders(), await page.locator(".panel.a circle:visible").count()], [expected, handles]);
  }
  await page.locator(".panel.a").getByLabel("y2, typed").fill("2.5");
  await page.keyboard.press("Enter");
  assert.equal(await text(".rail.a .name"), "Transition 6s cubic-bezier(0.25, 0.1, 0.25, 2.5) 0.05s");
  await page.fill(".panel.a .paste", "spring(2 200 30 0)");
  await page.locator(".panel.a").getByRole("slider", { name: "damping" }).fill("8");
  assert.equal(await text(".rail.a .name"), "Transition spring(1 100 8 0)");
});

for (const stutter of ["off", "on"]) {
  onPage(`at 5 frames a second the lerp goes on to its target, with stutter ${stutter}`, async ({ page, balls }) => {
    await page.clock.fastForward(40_000);
    near((await balls())[2], 100, 0.05);
  }, { hash: link({ rate: 5, stutter }) });
}

onPage("the CSS of a throw from rest is pasted back as that move, and copied again as it was", async ({ page, wait, text, paste, balls }) => {
  await wait(3);
  await page.click("#throw");
  await wait(3);
  const css = await text("#code");
  await paste(".panel.b .paste", css);
  (await balls()).forEach((place) => near(place, 100, 0.01));
  assert.deepEqual([await text("#trip"), await text("#code")], ["The last move, from 100", css]);
}, { hash: link({ format: "css" }) });

onPage("a pasted curve keeps the duration and the delay", async ({ page, text }) => {
  for (const pasted of ["transition: transform .3s ease-out 50ms", "ease-in"]) await page.fill(".panel.a .paste", pasted);
  assert.equal(await text("#code"), "transition: translate 0.3s ease-in 0.05s;");
  assert.ok(await page.isVisible("#property"));
}, { hash: link({ format: "css" }) });

onPage("a ball that overshoots stays on the stage", async ({ page, wait, balls }) => {
  await page.fill(".panel.a .paste", "cubic-bezier(0.3, 1.9, 0.46, 1.5)");
  await wait(0.5);
  const [stage, ball] = [await page.locator("#stage").boundingBox(), await page.locator(".ball").first().boundingBox()];
  assert.ok((await balls())[0] > 130 && ball.x + ball.width <= stage.x + stage.width);
});

onPage("a typed number is refused beside its slider", async ({ page, text }) => {
  await page.locator(".panel.b").getByLabel("x1, typed").fill("1.5");
  await page.keyboard.press("Enter");
  assert.match(await text(".panel.b .sliders + .refusal"), /`x1` is 1.5/);
});
