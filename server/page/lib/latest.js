// Keeps a view up with a hand that moves faster than the server answers.

import { report } from "./notice.js";

/**
 * Returns a function that runs the job. Calls made while it runs come to one
 * more run afterwards, so the last run always sees the latest state.
 * @param {HTMLElement} view is marked busy meanwhile
 * @param {() => Promise<void>} job
 */
export function keepUp(view, job) {
  let wanted = false;
  let running = false;
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    view.ariaBusy = "true";
    while (wanted) {
      wanted = false;
      await job().catch(report);
    }
    running = false;
    view.ariaBusy = "false";
  };
}
