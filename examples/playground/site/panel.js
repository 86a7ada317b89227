// The controls of one motion.

import { ARGUMENTS, BEZIERS, CURVES, KINDS, fresh } from "./catalogue.js";
import { ask } from "./crate.js";
import { attempt, clamp, drag, find, make } from "./dom.js";

/** @import { Choice, Range } from "./catalogue.js" */

/** The function in a curve's text that has sliders, its numbers, and a way to write others in their place. */
function argumentsOf(/** @type {string} */ curve = "") {
  const text = Object.hasOwn(BEZIERS, curve) ? BEZIERS[curve] : curve;
  const [call, name, list] = /(cubic-bezier|cruise|power|back|elastic|damped|steps)\(([-\d.e, ]*\d)/.exec(text) ?? [];
  const numbers = list?.split(",").map(Number) ?? [];
  /** @type {(changes: Record<number, number>) => string} */
  const changed = (changes) => text.replace(call ?? "", `${name}(${Object.assign([...numbers], changes).join(", ")}`);
  return { ranges: ARGUMENTS[name] ?? [], numbers, changed, hasHandles: text.startsWith("cubic-bezier(") };
}

/**
 * @param {string} letter
 * @param {(choice: Choice) => void} choose Throws if the crate refuses the choice.
 * @param {(text: string) => void} openScene
 */
export function panel(letter, choose, openScene) {
  const root = find("#panel").content.firstElementChild.cloneNode(true);
  const [kind, curve, bezier, sliders, paste, error] =
    [".kind", ".curve", ".bezier", ".sliders", ".paste", ".error"].map((selector) => find(selector, root));
  let choice = fresh("tween");
  /** @type {(changes: object) => void} */
  const change = (changes) => attempt(error, () => choose({ ...choice, ...changes }));

  root.classList.add(letter.toLowerCase());
  root.ariaLabel = `Motion ${letter}`;
  find("h2", root).textContent = letter;
  kind.append(...Object.entries(KINDS).map(([value, { title }]) => new Option(title, value)));
  const custom = make("option", { hidden: "" });
  curve.append(custom, ...Object.entries(CURVES).map(([label, names]) => make("optgroup", { label }, ...names.map((name) => new Option(name)))));
  kind.onchange = () => attempt(error, () => choose(fresh(kind.value)));
  curve.onchange = () => change({ curve: curve.value });

  /** @type {(text: string) => void} */
  const read = (text) => attempt(error, () => {
    if (!text.trim()) return;
    const pasted = ask("paste", { text });
    if (pasted.scene) openScene(pasted.scene);
    else if (pasted.transition) choose({ kind: "transition", text: pasted.transition });
    else choose({ ...(choice.kind === "tween" ? choice : fresh("tween")), curve: pasted.curve });
  });
  paste.oninput = () => read(paste.value);
  // A one-line field would join the lines of a file, and its comments would swallow the rest.
  paste.onpaste = (/** @type {ClipboardEvent} */ event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (!text.trim().includes("\n")) return;
    event.preventDefault();
    read(text);
  };

  const handles = [...bezier.querySelectorAll("circle")];
  handles.forEach((handle, index) => {
    handle.onpointerdown = (/** @type {PointerEvent} */ down) => drag(down, handle, (event) => {
      const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(bezier.getScreenCTM().inverse());
      const [across, up] = [clamp(x, 0, 100), clamp(100 - y, -100, 200)].map((part) => Math.round(part) / 100);
      change({ curve: argumentsOf(choice.curve).changed({ [2 * index]: across, [2 * index + 1]: up }) });
    });
  });

  function showHandles(/** @type {number[]} */ [x1, y1, x2, y2]) {
    const points = [[x1, y1], [x2, y2]].map(([x, y]) => [100 * x, 100 - 100 * clamp(y, -1, 2)]);
    find(".line", bezier).setAttribute("d", `M0 100C${points.join(" ")} 100 0`);
    find(".arms", bezier).setAttribute("d", `M0 100L${points[0]}M100 0L${points[1]}`);
    points.forEach(([x, y], index) => ([handles[index].cx.baseVal.value, handles[index].cy.baseVal.value] = [x, y]));
  }

  /** Keeps the sliders that are there if it can, since one of them may be in the user's hand. */
  function showSliders(/** @type {[Range, number, (value: number) => object][]} */ wanted) {
    const key = String(wanted.map(([range]) => range));
    if (sliders.dataset.key !== key) {
      sliders.dataset.key = key;
      sliders.replaceChildren(...wanted.map(([[name, min, max, step]]) => make(
        "label", { class: "slider" }, make("span", {}, name.replace("_", "-")),
        make("input", { type: "range", min, max, step }), make("output", { "aria-hidden": "true" }),
      )));
    }
    wanted.forEach(([, value, changes], index) => {
      const [, input, output] = sliders.children[index].children;
      input.value = output.value = value;
      input.oninput = () => change(changes(input.valueAsNumber));
    });
  }

  function show(/** @type {Choice} */ next) {
    choice = next;
    const isTween = choice.kind === "tween";
    const { ranges, numbers, changed, hasHandles } = argumentsOf(isTween ? choice.curve : "");
    kind.value = choice.kind;
    curve.hidden = !isTween;
    custom.textContent = Object.values(CURVES).flat().includes(choice.curve) ? "" : choice.curve;
    curve.value = choice.curve;
    find(".about", root).textContent = KINDS[choice.kind].about;
    bezier.toggleAttribute("hidden", !hasHandles);
    if (hasHandles) showHandles(numbers);
    /** @type {[Range, number, (value: number) => object][]} */
    const own = KINDS[choice.kind].ranges.map((range) => [range, choice[range[0]], (value) => ({ [range[0]]: value })]);
    showSliders(own.concat(ranges.map((range, index) => [range, numbers[index], (value) => ({ curve: changed({ [index]: value }) })])));
    if (document.activeElement !== paste) paste.value = choice.kind === "transition" ? choice.text : "";
  }

  return { root, show };
}
