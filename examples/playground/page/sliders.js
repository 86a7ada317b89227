// Sliders, each with a field for typing its number.

import { TIMES } from "./catalogue.js";
import { make } from "./dom.js";

/** @import { Range } from "./catalogue.js" */
/** @typedef {{range: Range, value: number, set: (value: number) => void}} Slider */

/** Keeps the elements that are there if it can, since one may be in the user's hand. @type {(place: HTMLElement, sliders: Slider[]) => void} */
export function showSliders(place, sliders) {
  const key = String(sliders.map(({ range }) => range));
  if (place.dataset.key !== key) {
    place.dataset.key = key;
    place.replaceChildren(...sliders.map(({ range: [field, min, max, step] }) => {
      const name = field.replace("_", "-");
      return make(
        "div", { class: "slider" }, make("span", { "aria-hidden": "true" }, TIMES.includes(field) ? `${name}, s` : name),
        make("input", { type: "range", min, max, step, "aria-label": name }),
        make("input", { type: "number", step: "any", "aria-label": `${name}, typed` }),
      );
    }));
  }
  sliders.forEach(({ range: [, min, max, step], value, set }, index) => {
    const [slider, field] = place.children[index].querySelectorAll("input");
    // A typed or pasted number may be out of the usual range.
    if (document.activeElement !== slider) [slider.min, slider.max] = [Math.min(min, step * Math.floor(value / step)), Math.max(max, value)].map(String);
    slider.value = field.value = String(Number(value.toPrecision(6)));
    slider.oninput = () => set(slider.valueAsNumber);
    field.onchange = () => (Number.isFinite(field.valueAsNumber) ? set(field.valueAsNumber) : (field.value = String(value)));
  });
}
