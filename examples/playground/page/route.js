// A path whose points are dragged, and a `Drive` that follows it.

import { ROUTE_RANGES } from "./catalogue.js";
import { ask } from "./crate.js";
import { attempt, clamp, drag, find, make, placeIn } from "./dom.js";
import { acceptPastes } from "./paste.js";
import { plot } from "./plot.js";
import { showSliders } from "./sliders.js";
import { DEFAULTS, state, update, watch } from "./state.js";

const [field, points, error] = ["#field", "#points", "#path-error"].map((selector) => find(selector));

/** In seconds: how long an open path's drive waits at its end. */
const WAIT = 0.8;

/** Each sample is a place and a speed. @type {{duration: number, length: number, samples: number[][], rust: string}} */
let plan;
let [driven, before, request, mark] = [0, 0, 0, (/** @type {number} */ _now) => {}];

const change = (/** @type {object} */ changes) => attempt(error, () => update({ path: ask("plan", { route: { ...state.path, ...changes } }).route }));

/** @type {(place: number[]) => number[]} */
const inField = (place) => place.map((part, axis) => Math.round(2 * clamp(part, 0, [100, 60][axis])) / 2);

/** @type {(index: number, place: number[]) => void} */
const movePoint = (index, place) => change({ points: state.path.points.with(index, inField(place)) });

/** @type {(index: number) => SVGCircleElement} */
function point(index) {
  const circle = make("circle", { r: 1.5, tabindex: 0, role: "button" });
  const remove = () => {
    change({ points: state.path.points.toSpliced(index, 1) });
    points.children[Math.min(index, points.children.length - 1)].focus({ preventScroll: true });
  };
  circle.ondblclick = remove;
  circle.onpointerdown = (/** @type {PointerEvent} */ down) => drag(down, circle, (event) => movePoint(index, placeIn(field, event)));
  circle.onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const [x, y] = state.path.points[index];
    const to = { ArrowLeft: [x - 1, y], ArrowRight: [x + 1, y], ArrowUp: [x, y - 1], ArrowDown: [x, y + 1] }[event.key];
    if (to) movePoint(index, to);
    else if (["Delete", "Backspace"].includes(event.key)) remove();
    else return;
    event.preventDefault();
  };
  return circle;
}

/** Puts a new point where it makes the way least longer. */
function addPoint(/** @type {number[]} */ place) {
  const old = state.path.points;
  /** @type {(a?: number[], b?: number[]) => number} */
  const way = (a, b) => (a && b ? Math.hypot(a[0] - b[0], a[1] - b[1]) : 0);
  const detours = [...old, undefined].map((next, index) => way(old[index - 1], place) + way(place, next) - way(old[index - 1], next));
  change({ points: old.toSpliced(detours.indexOf(Math.min(...detours)), 0, inField(place)) });
}

function drawTrail() {
  const { samples } = plan;
  find("#trail").replaceChildren(...samples.slice(1).map(([x, y, speed], index) => {
    const piece = make("path", { d: `M${samples[index][0]} ${samples[index][1]}L${x} ${y}` });
    piece.style.setProperty("--speed", `${clamp(100 * speed / state.path.speed, 0, 100)}%`);
    return piece;
  }));
  if (points.children.length !== state.path.points.length) points.replaceChildren(...state.path.points.map((_, index) => point(index)));
  state.path.points.forEach(([x, y], index) => {
    const circle = points.children[index];
    [circle.cx.baseVal.value, circle.cy.baseVal.value, circle.ariaLabel] = [x, y, `Point ${index + 1}, at ${x}, ${y}`];
  });
  const series = [{ style: "line a", values: samples.map(([, , speed]) => speed) }];
  mark = plot(find("#speeds"), { start: 0, end: plan.duration || 1, series, range: [0, state.path.speed] });
  drawVehicle();
}

function drawVehicle() {
  const { duration, samples } = plan;
  const time = Math.min(driven % (duration + (state.path.closed ? 0 : WAIT)), duration) || 0;
  const place = (samples.length - 1) * (time / duration || 0);
  const [behind, ahead] = [samples[Math.floor(place)], samples[Math.ceil(place)]];
  ["cx", "cy"].forEach((name, axis) => find("#vehicle").setAttribute(name, behind[axis] + (ahead[axis] - behind[axis]) * (place % 1)));
  mark(time);
}

function frame() {
  const now = performance.now();
  [driven, before, request] = [driven + (now - before) / 1000, now, requestAnimationFrame(frame)];
  drawVehicle();
}

watch(["path"], () => {
  const { path } = state;
  plan = ask("plan", { route: path });
  drawTrail();
  find(`#shape [value=${path.shape}]`).checked = true;
  find("#closed").checked = path.closed;
  find("#top-speed").textContent = path.speed;
  find("#path-summary").textContent = `${plan.length.toFixed(1)} units in ${plan.duration.toFixed(2)} s`;
  find("#path-code").textContent = plan.rust;
  const ranges = ROUTE_RANGES.filter(([name]) => name !== "cut" || path.shape === "rounded");
  showSliders(find("#path-sliders"), ranges.map((range) => ({ range, value: Reflect.get(path, range[0]), set: (value) => change({ [range[0]]: value }) })));
});

watch(["view", "driving"], (changes) => {
  cancelAnimationFrame(request);
  [driven, before] = [changes.view ? 0 : driven, performance.now()];
  find("#drive").textContent = state.driving ? "Pause" : "Play";
  if (state.view === "path" && state.driving) frame();
});

find("#drive").onclick = () => update({ driving: !state.driving });
find("#reset-path").onclick = () => change(DEFAULTS.path);
find("#ground").onclick = (/** @type {PointerEvent} */ event) => addPoint(placeIn(field, event));
find("#add-point").onclick = () => addPoint([50, 30]);
find("#shape").onchange = () => change({ shape: find("#shape :checked").value });
find("#closed").onchange = () => change({ closed: find("#closed").checked });
acceptPastes(find("#path .paste"), error, "a");
new ResizeObserver(() => plan && drawTrail()).observe(find("#speeds"));
