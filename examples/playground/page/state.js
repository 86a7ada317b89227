// All that the user has set up. Each part of the page watches the fields that it shows.

import { fresh } from "./catalogue.js";
import { load } from "./crate.js";

/** @import { Choice } from "./catalogue.js" */
/** `take.rs` says what this is. @typedef {{from: number[], inputs: [number, {send?: number, hold?: number, throw?: number | null}][]}} Take */
/** @typedef {{points: number[][], shape: string, cut: number, closed: boolean, speed: number, acceleration: number, braking: number}} Route */

const FIRST_SCENE = await (await load("scene.ron")).text();

export const DEFAULTS = {
  view: "motions",
  a: fresh("spring"),
  b: /** @type {Choice} */ ({ ...fresh("tween"), curve: "cubic-bezier(0.6, 0, 0.2, 1)" }),
  rate: 60,
  stutter: false,
  /** Which motion is exported, and how. */
  copy: "a",
  format: "rust",
  take: /** @type {Take} */ ({ from: [0, 0, 0], inputs: [[0, { send: 100 }]] }),
  path: /** @type {Route} */ ({
    points: [[8, 50], [38, 46], [30, 12], [62, 10], [70, 42], [93, 30]],
    shape: "smooth", cut: 3, closed: false, speed: 40, acceleration: 40, braking: 40,
  }),
  driving: true,
  speed: 1,
  /** Where the scene is paused; null while it plays. */
  paused: /** @type {number | null} */ (null),
  scene: FIRST_SCENE,
  /** What plays while `scene` has a fault. */
  sound: FIRST_SCENE,
};

/** @typedef {typeof DEFAULTS} State */

export const state = { ...DEFAULTS };

/** @type {[string[], (changes: Partial<State>) => void][]} */
const watchers = [];

/** @type {(fields: (keyof State)[], show: (changes: Partial<State>) => void) => void} */
export const watch = (fields, show) => void watchers.push([fields, show]);

export function update(/** @type {Partial<State>} */ changes) {
  Object.assign(state, changes);
  for (const [fields, show] of watchers) if (fields.some((field) => field in changes)) show(changes);
}

export const wantsStillness = () => matchMedia("(prefers-reduced-motion)").matches;
