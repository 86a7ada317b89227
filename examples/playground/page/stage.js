// The balls, their plots, and what the user does to them. `take.rs` says what a take is.

import { KINDS } from "./catalogue.js";
import { ask } from "./crate.js";
import { clamp, drag, find } from "./dom.js";
import { plot } from "./plot.js";
import { DEFAULTS, state, update, wantsStillness, watch } from "./state.js";

/** In seconds: a take that has gone on for this long makes way for a new one. */
const LONGEST_TAKE = 240;

const stage = find("#stage");
const balls = [...stage.querySelectorAll(".ball")];

/** @type {any} */ let played;
/** @type {((now: number) => void)[]} */ let markers = [];
let [began, isHeld, isActing, isStale, request] = [-Infinity, false, false, true, 0];

const now = () => (performance.now() - began) / 1000;
const target = () => state.take.inputs.findLast(([, input]) => "send" in input)?.[1].send ?? state.take.from[0];
const hundredths = (/** @type {number} */ number) => Math.round(100 * number) / 100;

/** The three values on the latest frame of the chosen rate. @returns {number[]} */
function shown() {
  const frame = Math.max(0, played.times.findLastIndex((/** @type {number} */ time) => time <= now()));
  return [...played.lanes, played.lerp].map(({ frames }) => frames[frame]);
}

function drawPlots() {
  const { start, end, times, lanes: [a, b], lerp } = played;
  const count = times.findLastIndex((/** @type {number} */ time) => time <= end) + 1;
  const values = [
    { style: "line lerp", values: lerp.frames.slice(0, count), times },
    { style: "line b", values: b.values }, { style: "dots b", values: b.frames.slice(0, count), times },
    { style: "line a", values: a.values }, { style: "dots a", values: a.frames.slice(0, count), times },
  ];
  const velocities = [{ style: "line b", values: b.velocities }, { style: "line a", values: a.velocities }];
  markers = [
    plot(find("#values"), { start, end, series: values, range: [0, 100] }),
    plot(find("#velocities"), { start, end, series: velocities, range: [0, 10] }),
  ];
  find("#stray").textContent = `At this rate, A and B stray from their true paths by ${Math.max(a.stray, b.stray).toFixed(9)}. `
    + `The dashed lerp strays from its path at 60 frames a second by ${lerp.stray.toFixed(1)}.`;
}

function showCode() {
  const { trip, first } = played.lanes[state.copy === "a" ? 0 : 1];
  const how = [trip.thrown !== null && `thrown at ${trip.thrown}`, trip.turns.length > 0 && "turned in flight"].filter(Boolean);
  const code = ask("export", { choice: Reflect.get(state, state.copy), trip })[state.format];
  find("#trip").textContent = [`The last move, from ${first}`, ...how].join(", ");
  find("#code").textContent = code;
  find("#property").hidden = !code.startsWith("transition: translate");
}

/** Shortens the rails, if the balls would else leave the stage. */
function makeRoom() {
  const beyond = Math.max(...played.lanes.flatMap((/** @type {{values: number[]}} */ { values }) => values.map((value) => Math.abs(value - 50) - 50)));
  const room = clamp(beyond + 6, 16, 56);
  stage.style.setProperty("--room", `${Math.round(100 * room / (100 + 2 * room))}%`);
}

function play() {
  const { a, b, rate, stutter, take } = state;
  played = ask("play", { choices: [a, b], rate, stutter, ...take });
  isStale = false;
  drawPlots();
  showCode();
}

function draw() {
  cancelAnimationFrame(request);
  if (isStale) play();
  shown().forEach((value, index) => balls[index].style.setProperty("--at", clamp(value, -50, 150)));
  markers.forEach((mark) => mark(now()));
  find("#target").style.setProperty("--at", target());
  stage.ariaValueNow = Math.round(target());
  request = now() < played.over ? requestAnimationFrame(draw) : 0;
}

function refresh() {
  isStale = true;
  request ||= requestAnimationFrame(draw);
}

/** Adds what the user does to the take, or begins a new one if that is over. */
function act(/** @type {import("./state.js").Take["inputs"][0][1]} */ input) {
  let { from, inputs } = state.take;
  if (!isHeld && !isStale && now() >= played.end || now() > LONGEST_TAKE) {
    [from, inputs] = [shown().map((value) => hundredths(clamp(value, -50, 150))), [[0, { send: target() }]]];
    began = performance.now();
  }
  // A take that is played again is taken over from here.
  const time = Math.round(1000 * now()) / 1000;
  isActing = true;
  update({ take: { from, inputs: [...inputs.filter(([at]) => at <= time), [time, input]] } });
  isActing = false;
}

const send = (/** @type {number} */ to) => act({ send: hundredths(clamp(to, 0, 100)) });

// Other settings play the same take. One that is over starts again, unless the user wants less motion.
watch(["a", "b", "rate", "stutter", "take"], (changes) => {
  if (isActing) return refresh();
  if (changes.take || now() >= played.end) began = wantsStillness() ? -Infinity : performance.now();
  play();
  // A throw that starts on its target does nothing to a motion with no inertia, so that is shown on a plain move.
  /** @type {number[]} */
  const values = played.lanes[changes.a ? 0 : 1].values;
  if ((changes.a || changes.b) && !changes.take && values.every((value) => value === values[0])) return update({ take: DEFAULTS.take });
  makeRoom();
  stage.querySelectorAll(":not(.lerp) > .name").forEach((/** @type {Element} */ name, /** @type {number} */ index) => {
    const { kind, curve, text } = [state.a, state.b][index];
    name.textContent = `${KINDS[kind].title} ${curve ?? text ?? ""}`;
  });
  find("#stutter").checked = state.stutter;
  find("#rate").value = find("#rate-shown").value = state.rate;
  draw();
});
watch(["copy", "format"], showCode);

stage.onpointerdown = (/** @type {PointerEvent} */ down) => {
  const { left, width } = find(".rail").getBoundingClientRect();
  const place = (/** @type {PointerEvent} */ event) => 100 * (event.clientX - left) / width;
  if (!balls.includes(down.target)) {
    send(place(down));
    return drag(down, stage, (event) => send(place(event)));
  }
  const hold = (/** @type {PointerEvent} */ event) => act({ hold: hundredths(clamp(place(event), -12, 112)) });
  hold(down);
  isHeld = true;
  drag(down, stage, hold, () => {
    act({ throw: null });
    isHeld = false;
  });
};

stage.onkeydown = (/** @type {KeyboardEvent} */ event) => {
  const [less, more, across] = [target() - 10, target() + 10, target() < 50 ? 100 : 0];
  const to = { ArrowLeft: less, ArrowDown: less, ArrowRight: more, ArrowUp: more, Home: 0, End: 100, Enter: across, " ": across }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  send(to);
};

find("#rate").oninput = () => update({ rate: find("#rate").valueAsNumber });
find("#stutter").onchange = () => update({ stutter: find("#stutter").checked });
find("#replay").onclick = () => {
  update({ take: DEFAULTS.take });
  began = performance.now();
  draw();
};
find("#throw").onclick = () => act({ throw: shown()[0] < 50 ? 400 : -400 });
new ResizeObserver(() => played && refresh()).observe(stage);
