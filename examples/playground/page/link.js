// The address holds every field of the state that is not at its default.

import { ask } from "./crate.js";
import { find } from "./dom.js";
import { tell } from "./notice.js";
import { DEFAULTS, state, update, wantsStillness, watch } from "./state.js";

/** @import { State } from "./state.js" */

/** @type {(...words: string[]) => (text: string) => string} */
const oneOf = (...words) => (text) => {
  const word = text.trim().toLowerCase();
  if (!words.includes(word)) throw new Error(`it is not one of ${words.join(", ")}`);
  return word;
};

/** @type {(low: number, high: number) => (text: string) => number} */
const between = (low, high) => (text) => {
  if (!text.trim() || !(Number(text) >= low && Number(text) <= high)) throw new Error(`it is not a number from ${low} to ${high}`);
  return Number(text);
};

/** @type {(check: (value: any) => unknown) => (text: string) => unknown} */
const json = (check) => (text) => {
  try {
    return check(JSON.parse(text));
  } catch (error) {
    throw error instanceof SyntaxError ? new Error("it is cut short or mistyped") : error;
  }
};

const motion = json((choice) => ask("check", { choice }));
const [YES, NO] = [["on", "true", "yes", "1", ""], ["off", "false", "no", "0"]];
const yesOrNo = (/** @type {string} */ text) => YES.includes(oneOf(...NO, ...YES)(text));

/** What each field is called in a notice, and how it is read. @type {Record<keyof State, [string, (text: string) => unknown]>} */
const FIELDS = {
  view: ["the view", oneOf("motions", "path", "scene")],
  a: ["motion A", motion],
  b: ["motion B", motion],
  rate: ["the frame rate", between(5, 240)],
  stutter: ["the stutter", yesOrNo],
  copy: ["the motion to copy", oneOf("a", "b")],
  format: ["the format", oneOf("rust", "css", "file")],
  take: ["the moves on the stage", json((take) => {
    const { from, inputs } = take ?? {};
    ask("play", { choices: [DEFAULTS.a, DEFAULTS.b], rate: 5, stutter: false, from, inputs });
    return { from, inputs };
  })],
  path: ["the path", json((route) => ask("plan", { route }).route)],
  driving: ["whether the drive runs", yesOrNo],
  speed: ["the scene's speed", between(-2, 2)],
  paused: ["the scene's time", between(0, 1e9)],
  scene: ["the scene", (text) => text],
  sound: ["the last sound scene", (text) => text],
};
const NAMES = /** @type {(keyof State)[]} */ (Object.keys(FIELDS));

/** @type {(value: unknown) => string} */
const written = (value) => (typeof value === "boolean" ? (value ? "on" : "off") : typeof value === "string" ? value : JSON.stringify(value));

export function address() {
  const pairs = NAMES.map((name) => [name, written(state[name]), written(DEFAULTS[name])]);
  const fields = new URLSearchParams(pairs.filter(([, now, usual]) => now !== usual).map((pair) => pair.slice(0, 2)));
  return new URL(`#${fields}`, location.href).href;
}

/** Takes all of the address that can be read, and tells of the rest. */
export function readAddress() {
  const [next, problems] = [{ ...DEFAULTS, paused: wantsStillness() ? 0 : null, driving: !wantsStillness() }, /** @type {string[]} */ ([])];
  for (const [name, text] of new URLSearchParams(location.hash.slice(1))) {
    if (!Object.hasOwn(FIELDS, name)) {
      problems.push(`The link has a part that this page does not know: ${name.slice(0, 40)}.`);
      continue;
    }
    const [title, read] = FIELDS[/** @type {keyof State} */ (name)];
    try {
      Object.assign(next, { [name]: read(text) });
    } catch (error) {
      problems.push(`In the link, ${title} could not be read: ${/** @type {Error} */ (error).message}.`);
    }
  }
  update(next);
  if (find("#scene-error").textContent) problems.push("In the link, the scene has a fault or is cut short. Its text is in the Scene view.");
  tell(problems.length ? [...problems.slice(0, 12), "All that could be read is kept."] : []);
}

// Browsers refuse to change the address as often as a slider moves.
let [timer, isStale] = [0, false];
function writeAddress() {
  isStale = timer !== 0;
  if (isStale) return;
  history.replaceState(null, "", address());
  timer = window.setTimeout(() => {
    timer = 0;
    if (isStale) writeAddress();
  }, 310);
}

watch(NAMES, writeAddress);
// A reload from the keyboard must not find it out of date.
addEventListener("keydown", ({ key }) => isStale && ["Control", "Meta", "F5"].includes(key) && history.replaceState(null, "", address()));
addEventListener("hashchange", readAddress);
