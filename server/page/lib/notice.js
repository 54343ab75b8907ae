// The banner that says what went wrong.

import { messageOf } from "./api.js";
import { find, onClick, write } from "./dom.js";

const notice = find("#notice", HTMLElement);
onClick("button", dismiss, notice);

/** @param {unknown} error */
export function report(error) {
  write("p", messageOf(error), notice);
  notice.hidden = false;
}

export function dismiss() {
  notice.hidden = true;
}
