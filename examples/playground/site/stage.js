// The balls, their plots, and what the user does to them. `take.rs` says what a take is.

import { KINDS } from "./catalogue.js";
import { ask } from "./crate.js";
import { clamp, drag, find } from "./dom.js";
import { plot } from "./plot.js";

/** @typedef {{choices: import("./catalogue.js").Choice[], rate: number, stutter: boolean}} Setup */

const stage = find("#stage");
const balls = [...stage.querySelectorAll(".ball")];

/** @type {Setup} */ let setup;
/** @type {{from: number[], inputs: [number, object][]}} */ let take = { from: [0, 0, 0], inputs: [[0, { send: 100 }]] };
/** @type {any} */ let played;
/** @type {((now: number) => void)[]} */ let markers = [];
let [began, target, isHeld, isStale, request] = [-Infinity, 100, false, true, 0];

const now = () => (performance.now() - began) / 1000;

/** The three values on the latest frame of the chosen rate. @returns {number[]} */
function shown() {
  const frame = Math.max(0, played.times.findLastIndex((/** @type {number} */ time) => time <= now()));
  return [...played.lanes, played.lerp].map(({ frames }) => frames[frame]);
}

function drawPlots() {
  const { start, end, times, lanes: [a, b], lerp } = played;
  const values = [
    { style: "line lerp", values: lerp.frames, times },
    { style: "line b", values: b.values }, { style: "dots b", values: b.frames, times },
    { style: "line a", values: a.values }, { style: "dots a", values: a.frames, times },
  ];
  const velocities = [{ style: "line b", values: b.velocities }, { style: "line a", values: a.velocities }];
  markers = [
    plot(find("#values"), { start, end, series: values, range: [0, 100] }),
    plot(find("#velocities"), { start, end, series: velocities, range: [0, 10] }),
  ];
  find("#stray").textContent = `At this rate, A and B stray from their true paths by ${Math.max(a.stray, b.stray).toFixed(9)}. `
    + `The dashed lerp strays from its path at 60 frames a second by ${lerp.stray.toFixed(1)}.`;
}

function draw() {
  if (isStale) {
    played = ask("play", { ...setup, ...take });
    drawPlots();
    isStale = false;
  }
  shown().forEach((value, index) => balls[index].style.setProperty("--at", clamp(value, -50, 150)));
  markers.forEach((mark) => mark(now()));
  find("#target").style.setProperty("--at", target);
  stage.ariaValueNow = Math.round(target);
  request = now() < played.end ? requestAnimationFrame(draw) : 0;
}

function refresh() {
  isStale = true;
  request ||= requestAnimationFrame(draw);
}

function act(/** @type {object} */ input) {
  if (!isHeld && now() >= played.end) {
    take = { from: shown(), inputs: [[0, { send: target }]] };
    began = performance.now();
  }
  take.inputs.push([now() < 1e-3 ? 0 : now(), input]);
  refresh();
}

function send(/** @type {number} */ to) {
  target = clamp(to, 0, 100);
  act({ send: target });
}

export function replay() {
  [take, began, target] = [{ from: [0, 0, 0], inputs: [[0, { send: 100 }]] }, performance.now(), 100];
  refresh();
}

/** Plays the same take with other settings. One that is over starts again, unless the user wants less motion. */
export function setUp(/** @type {Setup} */ next) {
  setup = next;
  stage.querySelectorAll(":not(.lerp) > .name").forEach((/** @type {Element} */ name, /** @type {number} */ index) => {
    const { kind, curve, text } = setup.choices[index];
    name.textContent = `${KINDS[kind].title} ${curve ?? text ?? ""}`;
  });
  if (now() >= (played?.end ?? 0) && !matchMedia("(prefers-reduced-motion)").matches) began = performance.now();
  isStale = true;
  cancelAnimationFrame(request);
  draw();
}

stage.onpointerdown = (/** @type {PointerEvent} */ down) => {
  const { left, width } = find(".rail").getBoundingClientRect();
  const place = (/** @type {PointerEvent} */ event) => 100 * (event.clientX - left) / width;
  if (!balls.includes(down.target)) {
    send(place(down));
    return drag(down, stage, (event) => send(place(event)));
  }
  const hold = (/** @type {PointerEvent} */ event) => act({ hold: clamp(place(event), -12, 112) });
  hold(down);
  isHeld = true;
  drag(down, stage, hold, () => {
    act({ throw: null });
    isHeld = false;
  });
};

stage.onkeydown = (/** @type {KeyboardEvent} */ event) => {
  const [less, more, across] = [target - 10, target + 10, target < 50 ? 100 : 0];
  const to = { ArrowLeft: less, ArrowDown: less, ArrowRight: more, ArrowUp: more, Home: 0, End: 100, Enter: across, " ": across }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  send(to);
};

find("#replay").onclick = replay;
find("#throw").onclick = () => act({ throw: shown()[0] < 50 ? 400 : -400 });
new ResizeObserver(() => played && refresh()).observe(stage);
