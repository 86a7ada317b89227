import assert from "node:assert/strict";
import { test } from "node:test";
import { LINEAR, address, browser, link, onPage } from "./harness.js";

const MARKUP = "<img src=x onerror=alert(1)>";
onPage("text in the address stays text", async ({ page, text }) => {
  await page.locator("#tracks figure").waitFor();
  assert.match(await text("#notice"), /found "</);
  for (const place of ["#tracks figcaption", "#marks", "#scene-code"]) assert.ok((await text(place)).includes(MARKUP), place);
  assert.equal(await page.locator("img").count(), 0);
}, { hash: link({ a: { ...LINEAR, curve: MARKUP }, view: "scene", rate: MARKUP, scene: { tracks: { [MARKUP]: { switch: [[0, MARKUP]] } }, cues: [[1, MARKUP]] } }) });

onPage("extreme settings in the address break nothing", async ({ page, open, wait }) => {
  for (const a of [null, { kind: "fling", friction: 0 }, { kind: "translation", speed: 1e308 }, { kind: "spring", duration: 1e-9, bounce: 1 },
    { ...LINEAR, duration: 0 }, { ...LINEAR, curve: "back.in(1e100)" }, { ...LINEAR, curve: "STEPS( 3 )" }, { kind: "glide", speed: 1e-300, acceleration: 1e300, jerk: 1 }]) {
    await open(address + link({ a }));
    await page.click("#throw");
    await wait(0.1);
    assert.equal(await page.locator("#values .line").count(), 3);
  }
});

onPage("a damaged link names the part, and keeps the rest", async ({ page, open, text }) => {
  const sound = link({ b: LINEAR, rate: 30 });
  for (const [damage, part] of [
    ["a=hello", /motion A could not be read: it is cut short or mistyped/],
    [link({ a: LINEAR }).slice(1, -11), /motion A could not be read: it is cut short/],
    ['a={"kind":"spring"}', /motion A could not be read: missing field/],
    ["take=[]", /the moves on the stage could not/],
    ['take={"from":[0,0,0],"inputs":[[1e12,{"send":1}]]}', /the moves must be/],
    ["path=null", /the path could not/],
    ["speed=9", /the scene's speed could not/],
    ["stutter=maybe", /the stutter could not/],
    ["scene=(tracks", /the scene has a fault or is cut short/],
    ["stut", /does not know: stut/],
  ]) {
    await open(`${address}${sound}&${damage}`);
    assert.match(await text("#notice"), part);
    assert.deepEqual([await text(".rail.b .name"), await page.inputValue("#rate")], ["Tween linear", "30"]);
    await page.click("#notice button");
    assert.ok(await page.isHidden("#notice"));
  }
});

onPage("an odd link gives the right value, or a notice", async ({ page, open, text }) => {
  await open(`${address}#a=["spring",0.7,0.2]&stutter=off`);
  assert.match(await text("#code"), /duration_bounce\(0.7, 0.2\)/);
  assert.ok(await page.isHidden("#notice") && !await page.isChecked("#stutter"));
  await open(`${address}#rate=abc`);
  assert.match(await text("#notice"), /the frame rate could not be read: it is not a number from 5 to 240/);
});

onPage("a copied link holds a throw", async ({ page, open, wait, text }) => {
  await wait(0.2);
  await page.click("#throw");
  await wait(0.1);
  const shown = async () => [await text("#code"), await page.getAttribute("#values .line.a", "d")];
  const before = await shown();
  await page.click("header .copy");
  await open(await page.evaluate(() => navigator.clipboard.readText()));
  assert.deepEqual(await shown(), before);
  assert.match(before[0], /with_velocity/);
});

onPage("a clipboard that refuses is told of", async ({ page, text }) => {
  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error())));
  await page.click("#export .copy");
  await page.locator("#notice", { hasText: "did not allow copying" }).waitFor();
  assert.equal(await page.evaluate(() => String(getSelection())), await text("#code"));
});

test("a file that does not load is told of", async () => {
  for (const [file, answer, notice] of [
    ["playground.wasm", { status: 404 }, "playground.wasm could not be loaded"],
    ["playground.wasm", { body: "damaged" }, "could not start"],
    ["bundle.js", { status: 404 }, "cannot run its script"],
  ]) {
    const page = await browser.newPage();
    await page.route(`**/${file}`, (route) => route.fulfill(answer));
    await page.goto(address);
    await page.locator("#notice", { hasText: notice }).waitFor();
    await page.close();
  }
});
