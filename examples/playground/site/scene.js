// A scene file's tracks on one time axis, with a playhead to pause and scrub.

import { ask } from "./crate.js";
import { find, make } from "./dom.js";
import { plot } from "./plot.js";

const [view, position, speed] = ["#scene", "#position", "#speed"].map((selector) => find(selector));

/** @type {{end: number, names: string[], samples: (number[] | string)[][], labels: [number, string][], cues: [number, string][], rust: string}} */
let scene;
/** @type {{readout: HTMLOutputElement, mark: (now: number) => void}[]} */
let tracks = [];
let [isPlaying, before, request] = [false, 0, 0];

/** A line for each number. A switch is drawn with a level for each of its values. */
function lines(/** @type {(number[] | string)[]} */ samples) {
  const levels = [...new Set(samples)];
  const rows = samples.map((sample) => (typeof sample === "string" ? [levels.indexOf(sample)] : sample));
  return rows[0].map((_, axis) => ({ style: `line ${["a", "b"][axis] ?? ""}`, values: rows.map((row) => row[axis]) }));
}

function drawTracks() {
  if (view.hidden) return;
  const figures = scene.names.map((name) => make("figure", {}, make("figcaption", {}, name, make("output", { "aria-live": "off" })), make("svg", { "aria-hidden": "true" })));
  find("#tracks").replaceChildren(...figures);
  tracks = figures.map((figure, index) => ({
    readout: find("output", figure),
    mark: plot(find("svg", figure), { start: 0, end: scene.end, axes: false, series: lines(scene.samples.map((sample) => sample[index])) }),
  }));
  const width = find("#marks").getBoundingClientRect().width - 16;
  /** @type {(sign: string, y: number) => (mark: [number, string]) => Element} */
  const marker = (sign, y) => ([time, name]) => {
    const [x, isLate] = [8 + width * time / scene.end, time > 0.8 * scene.end];
    return make("text", { x: x + (isLate ? 3 : -3), y, "text-anchor": isLate ? "end" : "start" }, isLate ? `${name} ${sign}` : `${sign} ${name}`);
  };
  find("#marks").replaceChildren(...scene.labels.map(marker("▼", 12)), ...scene.cues.map(marker("◆", 30)));
  move({ dt: 0 });
}

function move(/** @type {{dt: number, seek?: number}} */ change) {
  const now = ask("move_scene", { speed: speed.valueAsNumber, ...change });
  position.value = now.position;
  find("#position-shown").value = `${now.position.toFixed(2)} s`;
  if (now.passed.length) find("#heard").textContent = `last cue: ${now.passed.at(-1)}`;
  tracks.forEach(({ readout, mark }, index) => {
    const value = now.values[index];
    readout.value = typeof value === "string" ? value : value.map((/** @type {number} */ number) => number.toFixed(2)).join(", ");
    mark(now.position);
  });
}

function frame() {
  const time = performance.now();
  move({ dt: (time - before) / 1000 });
  [before, request] = [time, requestAnimationFrame(frame)];
}

export function play(/** @type {boolean} */ on) {
  cancelAnimationFrame(request);
  [isPlaying, before, request] = [on, performance.now(), on ? requestAnimationFrame(frame) : 0];
  find("#pause").textContent = on ? "Pause" : "Play";
}

/** Throws if the crate refuses the text. The scene before then plays on. */
export function load(/** @type {string} */ text) {
  scene = ask("load_scene", { text });
  position.max = scene.end;
  find("#scene-code").textContent = scene.rust;
  drawTracks();
}

find("#pause").onclick = () => play(!isPlaying);
speed.oninput = () => (find("#speed-shown").value = speed.value);
position.oninput = () => {
  play(false);
  move({ dt: 0, seek: position.valueAsNumber });
};
new ResizeObserver(() => scene && drawTracks()).observe(find("#marks"));
