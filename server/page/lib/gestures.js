// Mouse, pen, touch and keys on a canvas: pans and zooms its camera, and hands the rest to a view.

import { distance } from "./camera.js";
import { onClick } from "./dom.js";

/** @import { Camera, Point } from "./camera.js" */

/**
 * @typedef {object} Drag
 * @property {(to: Point) => void} move
 * @property {() => void} [end]
 * @property {() => void} cancel takes it back, because a second finger has made it a pinch
 */

/**
 * What a view does with a pointer. Points are in the world.
 * @typedef {object} Handler
 * @property {(at: Point, reach: number) => Drag | undefined} grab returns nothing to let the pointer pan
 * @property {(at: Point, reach: number) => void} [tap]
 * @property {(at: Point | undefined) => void} [hover]
 */

const zoomStep = 1.6;
/** Pixels that a tap may stray. */
const slack = 5;
/** Pixels by which a pointer may miss what it grabs. */
const reachOf = (/** @type {PointerEvent} */ event) => (event.pointerType === "touch" ? 22 : 11);

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Camera} camera
 * @param {Handler} handler
 */
export function handleGestures(canvas, camera, handler) {
  /** @type {Map<number, Point>} */
  const pointers = new Map();
  /** @type {Drag | undefined} */
  let drag;
  /** @type {Point | undefined} where what may yet be a tap began */
  let pressed;
  const placeOf = (/** @type {MouseEvent} */ event) => ({ x: event.offsetX, y: event.offsetY });

  canvas.addEventListener("pointerdown", (event) => {
    const at = placeOf(event);
    canvas.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, at);
    drag?.cancel();
    drag = pressed = undefined;
    if (pointers.size > 1 || event.button !== 0) return;
    drag = handler.grab(camera.toWorld(at), reachOf(event) / camera.scale);
    if (!drag) pressed = at;
  });

  canvas.addEventListener("pointermove", (event) => {
    const at = placeOf(event);
    const last = pointers.get(event.pointerId);
    if (!last) return handler.hover?.(camera.toWorld(at));
    if (pressed && distance(pressed, at) < slack) return;
    pressed = undefined;
    handler.hover?.(undefined);
    pointers.set(event.pointerId, at);
    if (drag) return drag.move(camera.toWorld(at));
    const other = [...pointers.values()].find((point) => point !== at);
    camera.pan((at.x - last.x) / pointers.size, (at.y - last.y) / pointers.size);
    if (!other) return;
    const middle = camera.toWorld({ x: (at.x + other.x) / 2, y: (at.y + other.y) / 2 });
    camera.zoom(distance(at, other) / Math.max(distance(last, other), 1), middle);
  });

  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    canvas.addEventListener(type, (event) => {
      if (pressed && type === "pointerup") handler.tap?.(camera.toWorld(pressed), reachOf(event) / camera.scale);
      drag?.[type === "pointerup" ? "end" : "cancel"]?.();
      pointers.delete(event.pointerId);
      drag = pressed = undefined;
    });
  }

  // A finger leaves as it lifts, and what it tapped should stay on show.
  canvas.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && handler.hover?.(undefined));
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());

  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      // A pinch on a trackpad comes as a wheel with Ctrl, in small steps.
      camera.zoom(Math.exp(-pixels / (event.ctrlKey ? 100 : 400)), camera.toWorld(placeOf(event)));
    },
    { passive: false },
  );

  const zoomIn = () => camera.zoom(zoomStep);
  const zoomOut = () => camera.zoom(1 / zoomStep);
  handleKeys(canvas, { "+": zoomIn, "=": zoomIn, "-": zoomOut, 0: () => camera.fit() });
}

/**
 * @param {HTMLElement} element
 * @param {Record<string, (event: KeyboardEvent) => void>} actions by key, in lower case
 */
export function handleKeys(element, actions) {
  element.addEventListener("keydown", (event) => {
    const action = actions[event.key.toLowerCase()];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action(event);
  });
}

/**
 * @param {HTMLElement} element
 * @param {(dx: number, dy: number) => void} move gets ten times the step with Shift
 */
export function handleArrows(element, move) {
  /** @type {(dx: number, dy: number) => (event: KeyboardEvent) => void} */
  const by = (dx, dy) => (event) => (event.shiftKey ? move(10 * dx, 10 * dy) : move(dx, dy));
  handleKeys(element, { arrowleft: by(-1, 0), arrowright: by(1, 0), arrowup: by(0, -1), arrowdown: by(0, 1) });
}

/**
 * @param {HTMLElement} view holds the buttons
 * @param {Camera} camera
 */
export function handleZoomButtons(view, camera) {
  onClick(".zoom-in", () => camera.zoom(zoomStep), view);
  onClick(".zoom-out", () => camera.zoom(1 / zoomStep), view);
  onClick(".zoom-fit", () => camera.fit(), view);
}
