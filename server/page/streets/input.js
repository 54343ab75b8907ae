// What pointers and keys do on the street map.

import { chosen } from "../lib/dom.js";
import { handleArrows, handleGestures, handleKeys } from "../lib/gestures.js";

/** @import { Camera } from "../lib/camera.js" */
/** @import { Trip } from "./trip.js" */

/** Pixels that an arrow key pans by. */
const stride = 24;

export const drawsAreas = () => chosen("streets-tool") === "avoid";

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Camera} camera
 * @param {Trip} trip
 */
export function handleInput(canvas, camera, trip) {
  handleGestures(canvas, camera, {
    grab: (at, reach) => trip.carry(at, reach) ?? (drawsAreas() ? trip.lasso(at, reach) : undefined),
    tap: (at) => trip.place(at),
    hover: (at) => canvas.classList.toggle("over-end", Boolean(at && trip.carry(at, 11 / camera.scale))),
  });
  handleArrows(canvas, (dx, dy) => camera.pan(-stride * dx, -stride * dy));
  handleKeys(canvas, {
    enter: () => (drawsAreas() ? trip.corner(camera.center, stride / 2 / camera.scale) : trip.place(camera.center)),
    s: () => trip.place(camera.center, "start"),
    g: () => trip.place(camera.center, "goal"),
    escape: () => trip.close(),
  });
}
