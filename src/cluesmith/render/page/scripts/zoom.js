import { element, signButton } from "./dom.js";
import { gettext } from "./gettext.js";

/**
 * A picture fits the screen, and these buttons enlarge it.
 * @param {HTMLElement} figure
 */
export function makeZoomable(figure) {
  let zoom = 1;
  /** @param {number} factor */
  const change = (factor) => () => {
    const middle = (figure.scrollLeft + figure.clientWidth / 2) / figure.scrollWidth;
    zoom = Math.min(Math.max(zoom * factor, 1), 12);
    figure.style.setProperty("--zoom", String(zoom));
    figure.classList.toggle("zoomed", zoom > 1);
    figure.scrollLeft = middle * figure.scrollWidth - figure.clientWidth / 2;
    figure.tabIndex = zoom > 1 ? 0 : -1;
  };
  const buttons = [
    signButton("−", gettext("Zoom out"), change(2 / 3)),
    signButton("+", gettext("Zoom in"), change(1.5)),
  ];
  figure.after(element("div", { class: "tools" }, ...buttons));
}
