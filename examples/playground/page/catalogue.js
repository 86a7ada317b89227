// The motions and curves on offer, and the ranges of their sliders.

/** @typedef {{kind: string, [setting: string]: any}} Choice */
/** A name, the least and the most, and a step. @typedef {[string, number, number, number]} Range */

/** @type {Record<string, {title: string, about: string, start: object, ranges: Range[]}>} */
export const KINDS = {
  tween: {
    title: "Tween", about: "Takes a set time, along an easing curve.",
    start: { duration: 1, curve: "cosine" }, ranges: [["duration", 0.05, 4, 0.05]],
  },
  spring: {
    title: "Spring", about: "Keeps its velocity. With no bounce, its damping is critical.",
    start: { duration: 0.6, bounce: 0.4 }, ranges: [["duration", 0.1, 2, 0.01], ["bounce", -0.8, 0.9, 0.01]],
  },
  smooth: {
    title: "Smooth", about: "What a lerp on each frame is meant to do.",
    start: { half_life: 0.11 }, ranges: [["half_life", 0.01, 0.8, 0.01]],
  },
  log_follower: {
    title: "LogFollower", about: "Nearly steady while it is far, and gentle when it is near.",
    start: { energy: 30 }, ranges: [["energy", 5, 150, 1]],
  },
  translation: {
    title: "Translation", about: "Moves at a constant speed.",
    start: { speed: 100 }, ranges: [["speed", 20, 500, 5]],
  },
  glide: {
    title: "Glide", about: "As quick as its limits allow. A jerk of 0 is no limit.",
    start: { speed: 150, acceleration: 400, jerk: 0 },
    ranges: [["speed", 20, 500, 5], ["acceleration", 50, 2000, 10], ["jerk", 0, 10000, 100]],
  },
  fling: {
    title: "Fling", about: "Coasts after a throw, as a scrolled list does.",
    start: { friction: 4 }, ranges: [["friction", 1, 12, 0.25]],
  },
  transition: {
    title: "Transition", about: "As in CSS: sent back in flight, it takes only its share of the time.",
    start: { text: "0.8s ease-out 0.1s" }, ranges: [],
  },
};

export const ABOUT_SPRING_TRANSITION = "A spring, as its stiffness and damping for a mass of 1. It keeps its velocity.";

/** The settings that are in seconds. */
export const TIMES = ["duration", "delay", "half_life"];

/** The numbers in a curve's text, by the function that takes them. @type {Record<string, Range[]>} */
export const ARGUMENTS = {
  "cubic-bezier": [["x1", 0, 1, 0.01], ["y1", -1, 2, 0.01], ["x2", 0, 1, 0.01], ["y2", -1, 2, 0.01]],
  cruise: [["ramp in", 0, 0.5, 0.01], ["ramp out", 0, 0.5, 0.01]],
  power: [["exponent", 0.2, 8, 0.1]],
  back: [["overshoot", 0, 6, 0.1]],
  elastic: [["amplitude", 1, 3, 0.05], ["period", 0.1, 1, 0.01]],
  damped: [["stiffness", 20, 1000, 5], ["damping", 2, 60, 0.5], ["velocity", -20, 20, 0.5]],
  steps: [["steps", 2, 24, 1]],
  spring: [["stiffness", 20, 1000, 1], ["damping", 2, 80, 0.5]],
};

/** @type {Range[]} */
export const ROUTE_RANGES = [["speed", 5, 120, 1], ["acceleration", 5, 300, 1], ["braking", 5, 300, 1], ["cut", 0.5, 10, 0.5]];

/** @type {Record<string, string>} */
export const BEZIERS = {
  ease: "cubic-bezier(0.25, 0.1, 0.25, 1)",
  "ease-in": "cubic-bezier(0.42, 0, 1, 1)",
  "ease-out": "cubic-bezier(0, 0, 0.58, 1)",
  "ease-in-out": "cubic-bezier(0.42, 0, 0.58, 1)",
};

const FAMILIES = ["sine", "quad", "cubic", "quart", "quint", "expo", "circ", "back", "elastic", "bounce"];

/** @type {Record<string, string[]>} */
export const CURVES = {
  CSS: ["linear", ...Object.keys(BEZIERS), "step-start", "step-end"],
  Smooth: ["cosine", "acdc", "smoothstep", "smootherstep"],
  Adjustable: [
    "cubic-bezier(0.6, 0, 0.2, 1)", "cruise(0.2, 0.4)", "power(2.5)", "reverse(back(2.5))",
    "reverse(elastic(1.2, 0.4))", "damped(200, 12, 0)", "steps(6)",
  ],
  Penner: FAMILIES.flatMap((family) => ["in", "out", "in-out"].map((way) => `ease-${way}-${family}`)),
};

/** @type {(kind: string) => Choice} */
export const fresh = (kind) => ({ kind, ...KINDS[kind].start });
