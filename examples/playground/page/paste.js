// A field into which anything can be pasted. What it is decides where it goes.

import { fresh } from "./catalogue.js";
import { controlsOf } from "./choice.js";
import { ask } from "./crate.js";
import { attempt } from "./dom.js";
import { DEFAULTS, state, update } from "./state.js";

/** @import { Take } from "./state.js" */
/** `trip.rs` says what this is. @typedef {{from: number, to: number, thrown: number | null, turns: [number, number][]}} Trip */

/** @type {(trip: Trip) => Take} */
function takeOf({ from, to, thrown, turns }) {
  /** @type {Take["inputs"]} */
  const inputs = thrown === null ? [[0, { send: to }]] : [[0, { send: to }], [0, { throw: thrown }]];
  let time = 0;
  for (const [wait, send] of turns) inputs.push([time += wait, { send }]);
  return { from: [from, from, from], inputs };
}

/** Shows what `text` is, with a motion in `lane`. Throws if it cannot be read, and then changes nothing. @type {(text: string, lane: "a" | "b") => void} */
export function openPasted(text, lane) {
  const { scene, route, curve, motion } = ask("paste", { text });
  if (scene) return update({ view: "scene", scene });
  if (route) return update({ view: "path", path: ask("plan", { route }).route });
  const controls = controlsOf(state[lane]);
  const choice = motion?.[0] ?? (controls.curve ? controls.withCurve(curve) : { ...fresh("tween"), curve });
  const take = motion ? takeOf(motion[1]) : DEFAULTS.take;
  const { first, trip } = ask("play", { choices: [choice, choice], rate: 5, stutter: false, ...take }).lanes[0];
  // The other balls set out from where this one is first seen.
  const from = take.from.map((place, index) => (first === trip.from || "ab"[index] === lane ? place : first));
  update({ view: "motions", [lane]: choice, copy: lane, take: { ...take, from } });
}

/** @type {(field: HTMLInputElement, error: Element, lane: "a" | "b") => void} */
export function acceptPastes(field, error, lane) {
  const read = (/** @type {string} */ text) => attempt(error, () => text.trim() && openPasted(text, lane));
  field.oninput = () => read(field.value);
  // A one-line field would join the lines of a file, and its comments would swallow the rest.
  field.onpaste = (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (!text.trim().includes("\n")) return;
    event.preventDefault();
    field.value = "";
    read(text);
  };
}
