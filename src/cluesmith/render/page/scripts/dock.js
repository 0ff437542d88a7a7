// The panel at the foot of the screen, which shows the tile or cell in hand with the look-up beside it.

import { element, signButton } from "./dom.js";
import { gettext } from "./gettext.js";

/**
 * @param {() => void} leave
 * @param {...Node} parts
 */
export function makeDock(leave, ...parts) {
  const panel = element("aside", { id: "dock", hidden: "", "aria-label": gettext("Working area") }, ...parts);
  document.body.append(panel);

  // Some browsers lay their keyboard over the page instead of shortening it.
  function place() {
    const covered =
      visualViewport.scale > 1 ? 0 : Math.max(0, innerHeight - visualViewport.height - visualViewport.offsetTop);
    panel.style.bottom = `${covered}px`;
    document.documentElement.style.setProperty("--dock", `${panel.hidden ? 0 : panel.offsetHeight + covered}px`);
  }
  visualViewport.onresize = visualViewport.onscroll = place;

  /** @param {Element | null} target */
  function show(target) {
    panel.hidden = !target;
    place();
    target?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  function close() {
    leave();
    show(null);
  }
  panel.querySelector(".head").append(signButton("✕", gettext("Close"), close));
  document.addEventListener("keydown", (event) => event.key === "Escape" && !panel.hidden && close());
  document.addEventListener(
    "focusin",
    ({ target }) => /** @type {Element} */ (target).closest("#dock, #puzzle") || show(null),
  );
  return show;
}

/**
 * A copy of a part of a drawing, given as [left, top, width, height] in fractions of it.
 * @param {Element} drawing
 * @param {number[]} part
 */
export function closeUp(drawing, [left, top, width, height]) {
  const copy = /** @type {SVGSVGElement} */ (drawing.querySelector("svg").cloneNode(true)),
    whole = copy.viewBox.baseVal;
  const box = [left * whole.width, top * whole.height, width * whole.width, height * whole.height];
  copy.setAttribute("viewBox", box.join(" "));
  copy.setAttribute("width", String(box[2]));
  copy.setAttribute("height", String(box[3]));
  copy.setAttribute("aria-hidden", "true");
  return copy;
}
