// The named curves, as thumbnails.

import { CURVES } from "./catalogue.js";
import { ask } from "./crate.js";
import { make } from "./dom.js";

/** @type {(curve: string) => SVGSVGElement} */
function thumbnail(curve) {
  const points = ask("curve", { curve, samples: 80 }).map((/** @type {number} */ value, /** @type {number} */ index) => `${index} ${(40 - 40 * value).toFixed(1)}`);
  return make("svg", { viewBox: "-3 -16 86 72", "aria-hidden": "true" }, make("path", { class: "line", d: `M${points.join("L")}` }));
}

/** Fills `place`, and returns the function that marks the chosen curve. @type {(place: HTMLElement, choose: (curve: string) => void) => (curve: string) => void} */
export function gallery(place, choose) {
  place.append(...Object.entries(CURVES).flatMap(([title, curves]) => [
    make("h3", {}, title),
    ...curves.map((curve) => make("button", { value: curve }, thumbnail(curve), curve.replace(/^reverse\((\w+).*/, "$1 out").replace(/\(.*/, ""))),
  ]));
  const buttons = [...place.querySelectorAll("button")];
  for (const button of buttons) button.onclick = () => choose(button.value);
  return (curve) => buttons.forEach((button) => (button.ariaPressed = String(button.value === curve)));
}
