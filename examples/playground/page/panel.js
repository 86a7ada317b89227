// The controls of one motion.

import { ABOUT_SPRING_TRANSITION, KINDS, fresh } from "./catalogue.js";
import { controlsOf } from "./choice.js";
import { ask } from "./crate.js";
import { curveEditor } from "./curve-editor.js";
import { attempt, find } from "./dom.js";
import { gallery } from "./gallery.js";
import { acceptPastes } from "./paste.js";
import { showSliders } from "./sliders.js";
import { state, update, watch } from "./state.js";

/** @import { Choice } from "./catalogue.js" */

/** @type {(lane: "a" | "b") => HTMLElement} */
export function panel(lane) {
  const root = find("#panel").content.firstElementChild.cloneNode(true);
  const [kind, paste, error, refusal] = [".kind", ".paste", ".error", ".refusal"].map((selector) => find(selector, root));
  const choose = (/** @type {Choice} */ choice) => attempt(refusal, () => update({ [lane]: ask("check", { choice }), copy: lane }));
  const showCurve = curveEditor(find(".editor", root), (index, place) => choose(controlsOf(state[lane]).withHandle(index, place)));
  const markCurve = gallery(find(".gallery", root), (curve) => choose(controlsOf(state[lane]).withCurve(curve)));

  root.classList.add(lane);
  root.ariaLabel = `Motion ${lane.toUpperCase()}`;
  find("h2", root).textContent = lane.toUpperCase();
  kind.append(...Object.entries(KINDS).map(([value, { title }]) => new Option(title, value)));
  kind.onchange = () => choose(fresh(kind.value));
  acceptPastes(paste, error, lane);

  watch([lane], () => {
    const { settings, curve, handles } = controlsOf(state[lane]);
    kind.value = state[lane].kind;
    find(".about", root).textContent = state[lane].text?.startsWith("spring(") ? ABOUT_SPRING_TRANSITION : KINDS[kind.value].about;
    find(".curve", root).hidden = !curve;
    if (curve) {
      find(".curve-name", root).textContent = curve;
      showCurve(curve, handles);
      markCurve(curve);
    }
    showSliders(find(".sliders", root), settings.map(({ range, value, changed }) => ({ range, value, set: (value) => choose(changed(value)) })));
    refusal.textContent = "";
    if (document.activeElement !== paste) paste.value = error.textContent = "";
  });
  return root;
}
