import assert from "node:assert/strict";
import { EDITOR, link, near, onPage } from "./harness.js";

onPage("a scene is pasted, paused and scrubbed, and survives a bad edit", async ({ page, wait, text, paste }) => {
  await page.fill(".panel.a .paste", '{"tracks": {"x": {"from": 0, "to": 8, "duration": 4}}, "cues": [[0.5, "bell"]]}');
  await wait(1);
  await page.click("#pause");
  await wait(1);
  near(Number(await text("#tracks output")), 2, 0.05);
  assert.equal(await text("#heard"), "last cue: bell");
  await paste(EDITOR, '{"tracks": {"x": {"time": 4}}}');
  assert.match(await text("#scene-error"), /track `x`/);
  for (const [time, value] of [["3", "6.00"], ["4", "8.00"], ["0", "0.00"]]) {
    await page.fill("#position", time);
    assert.equal(await text("#tracks output"), value);
  }
});

const SCENE = { hash: link({ view: "scene" }) };

onPage("a paused scene opens as it was", async ({ page, wait, text, reopen }) => {
  await page.fill("#speed", "-0.5");
  await page.fill("#position", "2.5");
  await reopen();
  await wait(1);
  assert.deepEqual([await text("#position-shown"), await page.inputValue("#speed"), await text("#pause")], ["2.50 s", "-0.5", "Play"]);
  await page.click("#pause");
  await wait(1);
  near(parseFloat(await text("#position-shown")), 2, 0.02);
}, SCENE);

onPage("a clip that repeats for ever pulses", async ({ page, wait, text, paste }) => {
  await page.fill("#position", "0");
  await paste(EDITOR, '(tracks: { "glow": (from: 0, to: 1, duration: 1, repeat: "forever", alternate: true) })');
  await page.click("#pause");
  for (const [seconds, value] of [[1, 1], [0.5, 0.5], [9.5, 1]]) {
    await wait(seconds);
    near(Number(await text("#tracks output")), value, 0.03);
  }
  assert.ok(await page.isVisible("#endless"));
}, SCENE);

onPage("a typo is marked on its line, and the draft outlives a reload", async ({ page, wait, text, paste }) => {
  await paste(EDITOR, '\n\n\n(\n  tracks: {\n\n    "x": (from: 0, to: 1,\n      duraton: 1),\n  },\n)');
  for (const isReloaded of [false, true]) {
    await wait(0.5);
    assert.match(await text("#scene-error"), /^RON, line 8: .*duraton/);
    assert.equal(await text("#scene-text .faulty"), "      duraton: 1),");
    assert.ok(await page.locator(".cm-lineNumbers").getByText("8", { exact: true }).isVisible());
    if (!isReloaded) await page.reload();
    await page.locator("body:not([data-loading])").waitFor();
  }
  for (const [broken, message] of [["tracks: {})", /^RON, line 1: a `\(`/], ['"tracks": {}}', /^JSON, line 1: a `\{`/]]) {
    await paste(EDITOR, broken);
    assert.match(await text("#scene-error"), message);
  }
  await paste(EDITOR, await text("#scene-code"));
  assert.deepEqual([await text("#scene-error"), await page.locator(".faulty").count()], ["", 0]);
}, SCENE);

onPage("another scene forgets the last cue, and near cues are readable", async ({ page, wait, text, paste }) => {
  await wait(0.7);
  assert.equal(await text("#heard"), "last cue: steps");
  await paste(EDITOR, '(duration: 9, cues: [(1, "thunder"), (1, "lightning"), (1.3, "rain"), (9, "the very end")])');
  assert.equal(await text("#heard"), "");
  const boxes = await page.$$eval("#marks, #marks text", (all) => all.map((it) => it.getBoundingClientRect().toJSON()));
  const frame = boxes.shift();
  const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  assert.deepEqual(boxes.map((a) => boxes.filter((b) => overlap(a, b)).length), [1, 1, 1, 1]);
  assert.ok(boxes.every((box) => box.bottom <= frame.bottom && box.right <= frame.right));
}, SCENE);

onPage("a link with a faulty draft plays the scene that was playing", async ({ page, text, paste, reopen }) => {
  await paste(EDITOR, '(tracks: { "mine": (from: 0, to: 1, duration: 3), "glow": (from: 0, to: 1, duration: 1, repeat: "forever") })');
  await page.keyboard.type("typo");
  await reopen();
  await page.locator("#tracks figure").first().waitFor();
  assert.match(await text("#tracks"), /mine/);
  assert.deepEqual([await text("#length"), await page.isVisible("#cut-short"), await page.locator(".faulty").count()], ["of 3.00 s", true, 1]);
}, SCENE);

onPage("the address is up to date before a reload from the keyboard", async ({ page }) => {
  await page.click(EDITOR);
  await page.keyboard.type("QUICK");
  await page.keyboard.down("Control");
  assert.match(await page.evaluate(() => location.hash), /QUICK/);
}, SCENE);
