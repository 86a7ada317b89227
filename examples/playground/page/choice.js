// The numbers in a motion that the user can change, those within its text included.

import { ARGUMENTS, BEZIERS, KINDS } from "./catalogue.js";

/** @import { Choice, Range } from "./catalogue.js" */
/** A number, and the motion that has another in its place. @typedef {{range: Range, value: number, changed: (value: number) => Choice}} Setting */

/** A transition as the crate prints it: a time unless it is a spring, a curve, and perhaps a delay. */
const TRANSITION = /^(?:([\d.e-]+)s |(?=spring\())(.+?)(?: ([\d.e-]+)s)?$/;

/**
 * A motion's settings by name, and a way to make it again with some of them changed.
 * @type {(choice: Choice) => {parts: Record<string, any>, ranges: Range[], remade: (changes: object) => Choice}}
 */
function opened(choice) {
  const [whole, duration, curve, delay] = TRANSITION.exec(choice.text ?? "") ?? [];
  if (!whole) return { parts: choice, ranges: KINDS[choice.kind].ranges, remade: (changes) => ({ ...choice, ...changes }) };
  const parts = { duration: Number(duration), curve, delay: Number(delay ?? 0) };
  const remade = (/** @type {object} */ changes) => {
    const next = { ...parts, ...changes };
    return { ...choice, text: `${duration ? `${next.duration}s ` : ""}${next.curve}${next.delay ? ` ${next.delay}s` : ""}` };
  };
  return { parts, ranges: [...(duration ? KINDS.tween.ranges : []), ["delay", 0, 2, 0.01]], remade };
}

/** The function in a curve's text that has sliders, its numbers, and a way to write others in their place. */
function argumentsOf(/** @type {string} */ curve) {
  const text = Object.hasOwn(BEZIERS, curve) ? BEZIERS[curve] : curve;
  const [call = "", name, list] = /(cubic-bezier|cruise|power|back|elastic|damped|steps|spring(?=\(1 ))\((?:1 (?=\d))?([-\d.e, ]*\d)/.exec(text) ?? [];
  const numbers = list?.split(/[, ]+/).map(Number) ?? [];
  /** @type {(changes: Record<number, number>) => string} */
  const changed = (changes) => text.replace(call, call.slice(0, -list.length) + Object.assign([...numbers], changes).join(name === "spring" ? " " : ", "));
  return { ranges: (ARGUMENTS[name] ?? []).slice(0, numbers.length), numbers, changed, isBezier: text.startsWith("cubic-bezier(") };
}

/** What a panel shows of a motion. Only one that follows a curve has `curve`, and only a Bézier curve has `handles`. */
export function controlsOf(/** @type {Choice} */ choice) {
  const { parts, ranges, remade } = opened(choice);
  const inner = argumentsOf(parts.curve ?? "");
  /** @type {Setting[]} */
  const settings = [
    ...ranges.map((range) => ({ range, value: parts[range[0]], changed: (/** @type {number} */ value) => remade({ [range[0]]: value }) })),
    ...inner.ranges.map((range, index) => ({
      range, value: inner.numbers[index], changed: (/** @type {number} */ value) => remade({ curve: inner.changed({ [index]: value }) }),
    })),
  ];
  return {
    settings,
    curve: /** @type {string | undefined} */ ("duration" in parts && parts.duration >= 0 ? parts.curve : undefined),
    handles: inner.isBezier && inner.numbers.length === 4 ? [inner.numbers.slice(0, 2), inner.numbers.slice(2)] : [],
    withCurve: (/** @type {string} */ curve) => remade({ curve }),
    withHandle: (/** @type {number} */ index, /** @type {number[]} */ [x, y]) => remade({ curve: inner.changed({ [2 * index]: x, [2 * index + 1]: y }) }),
  };
}
