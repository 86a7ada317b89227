// A scene's labels and cues, under its time axis.

import { make } from "./dom.js";

/** In pixels: the width of a letter, the height of a row, and the margin that the tracks have too. */
const [LETTER, ROW, MARGIN] = [6.8, 16, 8];

/** Each goes into the first row where it prints over no other. @type {(svg: SVGSVGElement, marks: {time: number, sign: string, name: string}[], end: number) => void} */
export function drawMarks(svg, marks, end) {
  const { width } = svg.getBoundingClientRect();
  /** The stretches that are taken in each row. @type {number[][][]} */
  const rows = [];
  svg.replaceChildren(...marks.map(({ time, sign, name }) => {
    const [x, length] = [MARGIN + (width - 2 * MARGIN) * (time / end), LETTER * (name.length + 3)];
    const isLate = x + length > width && x > width / 2;
    const [left, right] = isLate ? [x - length, x + 4] : [x - 4, x + length];
    let row = rows.findIndex((taken) => taken.every(([from, to]) => to < left || from > right));
    if (row < 0) row = rows.push([]) - 1;
    rows[row].push([left, right]);
    return make("text", { x: x + (isLate ? 3 : -3), y: ROW * row + 12, "text-anchor": isLate ? "end" : "start" }, isLate ? `${name} ${sign}` : `${sign} ${name}`);
  }));
  svg.style.height = `${ROW * rows.length + 2}px`;
}
