// The switches that choose a view and what is copied.

import { find } from "./dom.js";
import { state, update, watch } from "./state.js";

for (const field of /** @type {const} */ (["view", "copy", "format"])) {
  find(`#${field}`).onchange = () => update({ [field]: find(`#${field} :checked`).value });
  watch([field], () => (find(`#${field} [value=${state[field]}]`).checked = true));
}
watch(["view"], () => document.querySelectorAll("main").forEach((view) => (view.hidden = view.id !== state.view)));
