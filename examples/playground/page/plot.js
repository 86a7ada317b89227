// Lines over time, in an SVG of whatever size the page gives it.

import { make } from "./dom.js";

/** Without `times`, the values are evenly spread. @typedef {{style: string, values: number[], times?: number[]}} Series */

/** Round numbers from `low` to `high`, about `count` of them. @type {(low: number, high: number, count: number) => number[]} */
function ticks(low, high, count) {
  const rough = (high - low) / count;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((digit) => digit * power >= rough) ?? 10);
  const first = Math.ceil(low / step);
  return Array.from({ length: Math.floor(high / step) - first + 1 }, (_, index) => Number(((first + index) * step).toPrecision(12)));
}

/**
 * Draws the series, and returns a function that marks the present.
 * @param {SVGSVGElement} svg
 * @param {{start: number, end: number, series: Series[], axes?: boolean, range?: number[]}} plot
 * @returns {(now: number) => void}
 */
export function plot(svg, { start, end, series, axes = true, range = [] }) {
  const { width, height } = svg.getBoundingClientRect();
  const [left, right, top, bottom] = axes ? [38, width - 8, 8, height - 20] : [8, width - 8, 8, height - 8];
  const all = range.concat(...series.map(({ values }) => values));
  const low = all.reduce((a, b) => Math.min(a, b), Infinity);
  const high = all.reduce((a, b) => Math.max(a, b), low + 1e-9 * (1 + Math.abs(low)));
  const x = (/** @type {number} */ time) => (left + (right - left) * ((time - start) / (end - start))).toFixed(1);
  const y = (/** @type {number} */ value) => (bottom - (bottom - top) * ((value - low) / (high - low))).toFixed(1);

  const parts = [];
  if (axes && width > 0) {
    for (const value of ticks(low, high, height / 26)) {
      parts.push(make("path", { class: "grid", d: `M${left} ${y(value)}H${right}` }));
      parts.push(make("text", { x: left - 6, y: y(value), dy: 4, "text-anchor": "end" }, String(value)));
    }
    for (const time of ticks(start, end - (end - start) * 14 / width, width / 70)) {
      parts.push(make("text", { x: x(time), y: height - 3, "text-anchor": "middle" }, `${time}s`));
    }
  }
  for (const { style, values, times } of series) {
    const points = values.map((value, index) => `${x(times?.[index] ?? start + (end - start) * (index / (values.length - 1)))} ${y(value)}`);
    const path = make("path", { class: style, d: style.includes("dots") ? `M${points.join("h0M")}h0` : `M${points.join("L")}` });
    path.style.setProperty("--size", Math.min(8, 1 + 0.5 * width / values.length));
    parts.push(path);
  }
  const present = make("path", { class: "now" });
  svg.replaceChildren(...parts, present);
  return (now) => present.setAttribute("d", now < end ? `M${x(Math.max(now, start))} 0V${bottom + 6}` : "");
}
