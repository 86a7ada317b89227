// A curve drawn large, with handles if it is a Bézier curve.

import { ask } from "./crate.js";
import { clamp, drag, find, placeIn } from "./dom.js";

/** In the SVG's units: its size, and the margin that keeps a handle whole. */
const [WIDTH, HEIGHT, MARGIN] = [340, 380, 16];

/** The least room above 1 and below 0. */
const ROOM = 0.4;

/**
 * Returns the function that shows a curve.
 * @type {(svg: SVGSVGElement, move: (index: number, place: number[]) => void) => (curve: string, handles: number[][]) => void}
 */
export function curveEditor(svg, move) {
  const circles = [...svg.querySelectorAll("circle")];
  let [low, high, isDragging, redraw] = [0, 1, false, () => {}];
  const x = (/** @type {number} */ time) => MARGIN + time * (WIDTH - 2 * MARGIN);
  const y = (/** @type {number} */ value) => MARGIN + (HEIGHT - 2 * MARGIN) * ((high - value) / (high - low));
  const at = (/** @type {number[]} */ [time, value]) => `${x(time).toFixed(1)} ${y(value).toFixed(1)}`;

  svg.setAttribute("viewBox", `0 0 ${WIDTH} ${HEIGHT}`);
  circles.forEach((circle, index) => {
    // A finger on a handle drags it, and anywhere else scrolls the page.
    circle.addEventListener("touchstart", (event) => event.preventDefault());
    circle.onpointerdown = (down) => {
      isDragging = true;
      drag(down, circle, (event) => {
        const [across, below] = placeIn(svg, event);
        const parts = [(across - MARGIN) / (WIDTH - 2 * MARGIN), (below - MARGIN) / (HEIGHT - 2 * MARGIN)].map((part) => clamp(part, 0, 1));
        move(index, [parts[0], high - parts[1] * (high - low)].map((part) => Math.round(100 * part) / 100));
      }, () => {
        isDragging = false;
        redraw();
      });
    };
  });

  return (curve, handles) => {
    /** @type {number[]} */
    const values = ask("curve", { curve, samples: 240 });
    redraw = () => {
      // The scale stays while a handle is held, and then makes room beyond it again.
      const all = [...values, ...handles.map(([, value]) => value)];
      if (!isDragging) [low, high] = [Math.min(-ROOM, Math.min(...all) - 0.25), Math.max(1 + ROOM, Math.max(...all) + 0.25)];
      find(".square", svg).setAttribute("d", `M${[[0, 0], [1, 0], [1, 1], [0, 1]].map(at).join("L")}z`);
      find(".line", svg).setAttribute("d", `M${values.map((value, index) => at([index / 240, value])).join("L")}`);
      find(".arms", svg).setAttribute("d", handles.map((handle, end) => `M${at([end, end])}L${at(handle)}`).join(""));
      circles.forEach((circle, index) => {
        circle.toggleAttribute("hidden", !handles[index]);
        if (handles[index]) [circle.cx.baseVal.value, circle.cy.baseVal.value] = [x(handles[index][0]), y(handles[index][1])];
      });
    };
    redraw();
  };
}
