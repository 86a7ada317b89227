// The bar at the top that tells what has failed.

import { find, make } from "./dom.js";

/** With no sentences, the bar goes away. */
export function tell(/** @type {string[]} */ sentences) {
  find("#notice-text").replaceChildren(...sentences.map((sentence) => make("p", {}, sentence)));
  find("#notice").hidden = sentences.length === 0;
}

find("#notice button").onclick = () => tell([]);
