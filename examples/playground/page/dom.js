// Text only ever enters the page as text nodes, so nothing that is pasted can become markup.

/** @type {(selector: string, root?: ParentNode) => any} */
export const find = (selector, root = document) => root.querySelector(selector);

/** @type {(tag: string, attributes?: Record<string, string | number>, ...children: (Node | string)[]) => any} */
export function make(tag, attributes = {}, ...children) {
  const isSvg = ["svg", "path", "circle", "text"].includes(tag);
  const element = document.createElementNS(`http://www.w3.org/${isSvg ? "2000/svg" : "1999/xhtml"}`, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** Does `work`, and shows its error, or none, in `place`. @type {(place: Element, work: () => void) => void} */
export function attempt(place, work) {
  try {
    work();
    place.textContent = "";
  } catch (error) {
    place.textContent = /** @type {Error} */ (error).message;
  }
}

/** @type {(x: number, low: number, high: number) => number} */
export const clamp = (x, low, high) => Math.min(Math.max(x, low), high);

/** Follows a pointer from when it goes down until it lifts. @type {(down: PointerEvent, element: HTMLElement | SVGElement, move: (event: PointerEvent) => void, lift?: () => void) => void} */
export function drag(down, element, move, lift = () => {}) {
  element.setPointerCapture(down.pointerId);
  element.onpointermove = move;
  element.onlostpointercapture = () => {
    element.onpointermove = null;
    lift();
  };
}

/** Where a pointer is, in an SVG's own units. @type {(svg: SVGSVGElement, event: MouseEvent) => number[]} */
export function placeIn(svg, event) {
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(svg.getScreenCTM()?.inverse());
  return [x, y];
}
