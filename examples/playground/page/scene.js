// A scene file's tracks on one time axis, with a playhead to pause and scrub.

import { ask } from "./crate.js";
import { attempt, find, make } from "./dom.js";
import { editor } from "./editor.js";
import { drawMarks } from "./marks.js";
import { openPasted } from "./paste.js";
import { plot } from "./plot.js";
import { DEFAULTS, state, update, watch } from "./state.js";

const [view, position, speed] = ["#scene", "#position", "#speed"].map((selector) => find(selector));

/** @type {{end: number, is_made_endless: boolean, is_cut_short: boolean, names: string[], samples: (number[] | string)[][], labels: [number, string][], cues: [number, string][], rust: string}} */
let scene = ask("load_scene", { text: DEFAULTS.scene });
/** @type {{readout: HTMLOutputElement, mark: (now: number) => void}[]} */
let tracks = [];
let [sceneText, before, request] = [DEFAULTS.scene, 0, 0];

/** A line for each number. A switch is drawn with a level for each of its values. */
function lines(/** @type {(number[] | string)[]} */ samples) {
  const levels = [...new Set(samples)];
  const rows = samples.map((sample) => (typeof sample === "string" ? [levels.indexOf(sample)] : sample));
  return rows[0].map((_, axis) => ({ style: `line ${["a", "b"][axis] ?? ""}`, values: rows.map((row) => row[axis]) }));
}

function drawTracks() {
  position.max = scene.end;
  find("#scene-code").textContent = scene.rust;
  find("#endless").hidden = !scene.is_made_endless;
  find("#cut-short").hidden = !scene.is_cut_short;
  find("#length").textContent = `of ${scene.end.toFixed(2)} s`;
  if (view.hidden) return;
  const figures = scene.names.map((name) => make("figure", {}, make("figcaption", {}, name, make("output", { "aria-live": "off" })), make("svg", { "aria-hidden": "true" })));
  find("#tracks").replaceChildren(...figures);
  tracks = figures.map((figure, index) => ({
    readout: find("output", figure),
    mark: plot(find("svg", figure), { start: 0, end: scene.end, axes: false, series: lines(scene.samples.map((sample) => sample[index])) }),
  }));
  /** @type {(sign: string) => (mark: [number, string]) => {time: number, sign: string, name: string}} */
  const signed = (sign) => ([time, name]) => ({ time, sign, name });
  drawMarks(find("#marks"), [...scene.labels.map(signed("▼")), ...scene.cues.map(signed("◆"))], scene.end);
  move({ dt: 0, seek: state.paused });
}

function move(/** @type {{dt: number, seek?: number | null}} */ change) {
  const now = ask("move_scene", { speed: state.speed, ...change });
  position.value = now.position;
  find("#position-shown").value = `${now.position.toFixed(2)} s`;
  if (now.passed.length) find("#heard").textContent = `last cue: ${now.passed.at(-1)}`;
  tracks.forEach(({ readout, mark }, index) => {
    const value = now.values[index];
    readout.value = typeof value === "string" ? value : value.map((/** @type {number} */ number) => number.toFixed(2)).join(", ");
    mark(now.position);
  });
  return now.position;
}

function frame() {
  const time = performance.now();
  move({ dt: (time - before) / 1000 });
  [before, request] = [time, requestAnimationFrame(frame)];
}

const text = editor(find("#scene-text"), "scene-label", (scene) => {
  update({ scene });
  // The page's own Rust gives up the scene that it holds.
  if (scene.includes("fn main()")) attempt(find("#scene-error"), () => openPasted(scene, "a"));
});

/** Plays `text`, or else gives its fault. @type {(text: string) => {message: string, line?: number} | undefined} */
function load(text) {
  const { fault, ...loaded } = ask("load_scene", { text });
  if (fault) return fault;
  [scene, sceneText, tracks] = [loaded, text, []];
  find("#heard").textContent = "";
  drawTracks();
}

// After a fault, the scene before plays on. A link brings its own.
watch(["scene"], ({ sound }) => {
  const fault = load(state.scene);
  if (fault && sound) load(sound);
  find("#scene-error").textContent = fault?.message ?? "";
  text.show(state.scene, fault?.line);
  update({ sound: fault ? sceneText : DEFAULTS.sound });
});

watch(["view", "paused", "speed"], () => {
  cancelAnimationFrame(request);
  before = performance.now();
  speed.value = find("#speed-shown").value = state.speed;
  find("#pause").textContent = state.paused === null ? "Pause" : "Play";
  if (state.paused !== null) move({ dt: 0, seek: state.paused });
  else if (state.view === "scene") request = requestAnimationFrame(frame);
});

find("#pause").onclick = () => update({ paused: state.paused === null ? Number(move({ dt: 0 }).toFixed(3)) : null });
speed.oninput = () => update({ speed: speed.valueAsNumber });
position.oninput = () => update({ paused: Number(position.valueAsNumber.toFixed(3)) });
new ResizeObserver(drawTracks).observe(position);
