// The settings, which live in the address, and what depends on them.

import { fresh } from "./catalogue.js";
import { ask } from "./crate.js";
import { attempt, clamp, find } from "./dom.js";
import { panel } from "./panel.js";
import * as scene from "./scene.js";
import * as stage from "./stage.js";

/** @import { Choice } from "./catalogue.js" */

const EXAMPLE = await (await fetch("scene.ron")).text();

const defaults = () => ({
  choices: [fresh("spring"), { ...fresh("tween"), curve: "cubic-bezier(0.6, 0, 0.2, 1)" }],
  rate: 60, stutter: false, view: "motions", scene: EXAMPLE,
});
let settings = defaults();
let pendingAddress = 0;

function writeAddress() {
  const { choices: [a, b], rate, stutter, view, scene } = settings;
  const fields = new URLSearchParams({ a: JSON.stringify(a), b: JSON.stringify(b), rate: String(rate) });
  if (stutter) fields.set("stutter", "on");
  if (view === "scene") fields.set("view", view);
  if (scene !== EXAMPLE) fields.set("scene", scene);
  // Browsers refuse to change the address as often as a slider moves.
  clearTimeout(pendingAddress);
  pendingAddress = setTimeout(() => history.replaceState(null, "", `#${fields}`), 150);
}

function showCode() {
  const choice = settings.choices[find("#exported :checked").value];
  find("#code").textContent = ask("export", { choice })[find("#format :checked").value];
}

function showMotions() {
  const { choices, rate, stutter } = settings;
  panels.forEach(({ show }, index) => show(choices[index]));
  find("#rate").value = find("#rate-shown").value = rate;
  find("#stutter").checked = stutter;
  stage.setUp({ choices, rate, stutter });
  showCode();
}

function changeMotions(/** @type {object} */ changes) {
  Object.assign(settings, changes);
  showMotions();
  writeAddress();
}

function showView(/** @type {string} */ view) {
  settings.view = view;
  find(`#view [value=${view}]`).checked = true;
  find("#motions").hidden = view !== "motions";
  find("#scene").hidden = view !== "scene";
  scene.play(view === "scene" && !matchMedia("(prefers-reduced-motion)").matches);
}

function readScene(/** @type {string} */ text) {
  if (find("#scene-text").value !== text) find("#scene-text").value = text;
  attempt(find("#scene-error"), () => {
    scene.load(text);
    settings.scene = text;
  });
}

function openScene(/** @type {string} */ text) {
  showView("scene");
  readScene(text);
  find("#scene-text").focus();
  writeAddress();
}

/** Returns the choice, unless the crate refuses it. @type {(choice: Choice) => Choice} */
const checked = (choice) => (ask("export", { choice }), choice);

function readAddress() {
  const fields = new URLSearchParams(location.hash.slice(1));
  clearTimeout(pendingAddress);
  settings = { ...defaults(), choices: settings.choices, stutter: fields.has("stutter") };
  settings.rate = clamp(Math.round(Number(fields.get("rate"))) || 60, 5, 240);
  attempt(find("#link-error"), () => ["a", "b"].forEach((lane, index) => {
    const text = fields.get(lane);
    settings.choices[index] = text ? checked(JSON.parse(text)) : defaults().choices[index];
  }));
  showView(fields.get("view") === "scene" ? "scene" : "motions");
  readScene(fields.get("scene") ?? EXAMPLE);
  showMotions();
}

const panels = ["A", "B"].map((letter, index) => panel(letter, (choice) => {
  find(`#exported [value="${index}"]`).checked = true;
  changeMotions({ choices: settings.choices.with(index, checked(choice)) });
}, openScene));
find("#panels").append(...panels.map(({ root }) => root));

find("#rate").oninput = () => changeMotions({ rate: find("#rate").valueAsNumber });
find("#stutter").onchange = () => changeMotions({ stutter: find("#stutter").checked });
find("#export").onchange = showCode;
find("#view").onchange = () => (showView(find("#view :checked").value), writeAddress());
find("#scene-text").oninput = () => (readScene(find("#scene-text").value), writeAddress());
for (const button of document.querySelectorAll("button.copy")) {
  button.addEventListener("click", async () => {
    await navigator.clipboard.writeText(find(`#${button.getAttribute("data-source")}`).textContent);
    button.textContent = "Copied";
    setTimeout(() => (button.textContent = "Copy"), 1200);
  });
}
addEventListener("hashchange", readAddress);
scene.load(EXAMPLE);
readAddress();
