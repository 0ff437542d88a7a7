// A few words at the foot of the screen, wherever the page is scrolled to.

import { element, signButton } from "cluesmith/dom.js";
import { gettext } from "cluesmith/gettext.js";

/**
 * @param {(Node | string)[]} parts
 * @param {number} seconds With 0 it stays until it is closed.
 */
export function toast(parts, seconds) {
  document.querySelector(".toast")?.remove();
  const made = element("div", { class: "toast", role: "status" }, ...parts);
  made.append(signButton("✕", gettext("Close"), () => made.remove()));
  // Nothing outside an open dialog can be pressed.
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(made);
  if (seconds) setTimeout(() => made.remove(), 1000 * seconds);
}
