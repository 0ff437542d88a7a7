// A maze. The way is traced with a finger or the arrows, and going back along it rubs it out.

import { isSame, letterName, lineThrough, makeBoard, straightLine } from "cluesmith/board.js";
import { ARROWS, arrowButtons, element } from "cluesmith/dom.js";
import { gettext } from "cluesmith/gettext.js";

/** @import { Place } from "cluesmith/board.js" */

/** @type {import("cluesmith/play.js").Tool} */
export function tool({ layout, facts: { grid, open, start, end }, progress, isTaught }) {
  const { board, marks, buttons, placeAt, tools } = makeBoard(layout, letterName(grid));
  /** @type {() => Place[]} */
  const way = () => progress.get("way", [start]);
  /** @type {(from: Place, to: Place) => number} */
  const isOpen = ([x, y], [toX, toY]) =>
    parseInt(open[y][x], 16) & ({ "1,0": 1, "0,1": 2, "-1,0": 4, "0,-1": 8 }[String([toX - x, toY - y])] ?? 0);
  board.classList.add("drawn-on");

  /** @param {Place} place */
  function goTo(place) {
    const traced = [...way()];
    for (const next of straightLine(traced.at(-1), place).slice(1)) {
      if (!isOpen(traced.at(-1), next)) break;
      if (isSame(next, traced.at(-2))) traced.pop();
      else traced.push(next);
    }
    if (String(traced) !== String(way())) progress.set("way", traced);
  }

  /** @type {(dx: number, dy: number) => void} */
  const step = (dx, dy) => goTo([way().at(-1)[0] + dx, way().at(-1)[1] + dy]);
  let isTracing = false;
  board.onpointerdown = (event) => {
    const at = way().findIndex((place) => isSame(place, placeAt(event)));
    if (at >= 0) progress.set("way", way().slice(0, at + 1));
    else goTo(placeAt(event));
    isTracing = true;
    board.setPointerCapture(event.pointerId);
  };
  board.onpointermove = (event) => isTracing && goTo(placeAt(event));
  board.onlostpointercapture = () => {
    isTracing = false;
  };
  board.onkeydown = (event) => {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    step(...ARROWS[event.key]);
    buttons.get(String(way().at(-1))).focus();
  };
  tools.prepend(...arrowButtons(step), element("span"));

  progress.watch(() => {
    marks.replaceChildren(lineThrough(way(), "found"), lineThrough(way().slice(-1), "trying"));
    for (const button of buttons.values()) button.tabIndex = isSame(button.place, way().at(-1)) ? 0 : -1;
  });
  const spelled = () =>
    way()
      .map(([x, y]) => grid[y][x])
      .join("")
      .replaceAll("＊", "*") + (isSame(way().at(-1), end) ? "" : "_");
  return {
    letters: () => (isTaught() && (way().length > 1 || isSame(start, end)) ? spelled() : ""),
    advice: gettext("Trace the way with a finger, or with the arrows."),
  };
}
