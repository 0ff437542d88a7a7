// A maze. The way is traced with a finger or the arrows, and going back along it rubs it out.

import { isSame, letterName, lineThrough, makeBoard, straightLine } from "cluesmith/board.js";
import { ARROWS, arrowButtons, element, signButton } from "cluesmith/dom.js";
import { gettext } from "cluesmith/gettext.js";

/** @import { Place } from "cluesmith/board.js" */

/** @type {(grid: string[]) => (x: number, y: number) => string} */
const dotName = (grid) => letterName(grid.map((row) => [...row].map((each) => (each === "*" ? gettext("dot") : "–"))));

/** @type {import("cluesmith/play.js").Tool} */
export function tool({ layout, facts: { grid, open, start, end, has_dots: hasDots }, progress, isTaught }) {
  const { board, marks, buttons, placeAt, tools } = makeBoard(layout, hasDots ? dotName(grid) : letterName(grid));
  /** @type {() => Place[]} */
  const way = () => progress.get("way", [start]);
  /** @type {(from: Place, to: Place) => number} */
  const isOpen = ([x, y], [toX, toY]) =>
    parseInt(open[y][x], 16) & ({ "1,0": 1, "0,1": 2, "-1,0": 4, "0,-1": 8 }[String([toX - x, toY - y])] ?? 0);
  board.classList.add("traced");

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
  function step(dx, dy) {
    const before = way();
    goTo([before.at(-1)[0] + dx, before.at(-1)[1] + dy]);
    remember(before);
  }

  /** @type {Place[][]} */
  const earlier = [];
  /** @param {Place[]} before */
  function remember(before) {
    if (String(before) !== String(way())) earlier.push(before);
  }
  // With nothing to undo, as on a later visit, it takes one step back.
  const undo = () => progress.set("way", earlier.pop() ?? way().slice(0, Math.max(way().length - 1, 1)));

  // A finger traces only from the end of the way. Anywhere else it scrolls, and changes nothing unless it taps.
  const grip = element("div", { class: "grip" });
  board.append(grip);
  /** @type {{ place: Place, isTracing: boolean, before: Place[] }} */
  let press;
  /** @param {Place} place */
  function tap(place) {
    const at = way().findIndex((each) => isSame(each, place));
    if (at >= 0) progress.set("way", way().slice(0, at + 1));
    else goTo(place);
  }
  board.onpointerdown = (event) => {
    const isMouse = event.pointerType === "mouse";
    press = { place: placeAt(event), isTracing: isMouse || event.target === grip, before: way() };
    if (isMouse) tap(press.place);
    if (press.isTracing) board.setPointerCapture(event.pointerId);
  };
  board.onpointermove = (event) => press?.isTracing && goTo(placeAt(event));
  board.onpointerup = board.onpointercancel = (event) => {
    if (!press) return;
    const isStill = isSame(press.place, placeAt(event)) && String(press.before) === String(way());
    if (event.type === "pointerup" && isStill) tap(press.place);
    remember(press.before);
    press = null;
  };
  board.onkeydown = (event) => {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    step(...ARROWS[event.key]);
    buttons.get(String(way().at(-1))).focus();
  };
  tools.prepend(...arrowButtons(step), signButton("↶", gettext("Undo"), undo), element("span"));

  progress.watch(() => {
    marks.replaceChildren(lineThrough(way(), "found"), lineThrough(way().slice(-1), "trying"));
    const { left, top } = buttons.get(String(way().at(-1))).style;
    Object.assign(grip.style, { left, top });
    for (const button of buttons.values()) button.tabIndex = isSame(button.place, way().at(-1)) ? 0 : -1;
  });
  /** @type {(place: Place, at: number, places: Place[]) => string} */
  function moveAt([x, y], at, places) {
    const [toX, toY] = places[at + 1] ?? [x, y];
    return grid[y][x] === "*" ? " ↑ ← → ↓ "[3 * (toY - y + 1) + toX - x + 1].trim() : "";
  }
  const spelled = () =>
    way()
      .map(hasDots ? moveAt : ([x, y]) => grid[y][x])
      .join("")
      .replaceAll("＊", "*") + (isSame(way().at(-1), end) ? "" : "_");
  return {
    letters: () => (isTaught() && (way().length > 1 || isSame(start, end)) ? spelled() : ""),
    advice: gettext("Drag the marker along the way, or use the arrows."),
  };
}
