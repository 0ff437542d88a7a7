// A word search. A word is struck by a drag, or by a tap or the Enter key on each of its ends.

import { cellOf, isSame, letterName, lineThrough, makeBoard, straightLine } from "cluesmith/board.js";
import { all, element } from "cluesmith/dom.js";
import { gettext } from "cluesmith/gettext.js";

/** @import { Place } from "cluesmith/board.js" */

/** @type {import("cluesmith/play.js").Tool} */
export function tool({ layout, facts, progress, isTaught }) {
  const { grid, words } = /** @type {{ grid: string[], words: string[] }} */ (facts);
  const { board, marks, placeAt } = makeBoard(layout, letterName(grid));
  const listed = all("#puzzle .checklist li"),
    said = element("p", { class: "legend", role: "status" });
  /** @type {(word: string) => [Place, Place] | null} */
  const struck = (word) => progress.get(`word ${word}`, null);
  /** @type {Place[]} */
  let [start, end, pressed] = [];
  board.classList.add("drawn-on");
  listed[0].parentElement.before(said);

  /**
   * @param {Place} from
   * @param {Place} to
   */
  function strike(from, to) {
    const places = straightLine(from, to),
      text = places.map(([x, y]) => grid[y][x]);
    const word = words.find((each) => each === text.join("") || each === [...text].reverse().join(""));
    start = end = null;
    said.textContent = word ? gettext("Found: {word}", { word }) : gettext("That is not on the list.");
    if (word) progress.set(`word ${word}`, [from, to]);
    else draw();
  }

  /** @param {Place} place */
  function choose(place) {
    if (start && !isSame(start, place)) return strike(start, place);
    start = end = start ? null : place;
    said.textContent = start ? gettext("Now choose the word’s other end.") : "";
    draw();
  }

  /**
   * A finger is never exact, so a drag goes the nearest of the eight ways.
   * @param {Place} from
   * @param {Place} to
   */
  function snapped([x, y], [toX, toY]) {
    const angle = (Math.round(Math.atan2(toY - y, toX - x) / (Math.PI / 4)) * Math.PI) / 4,
      [dx, dy] = [Math.cos(angle), Math.sin(angle)].map(Math.round);
    let far = Math.max(Math.abs(toX - x), Math.abs(toY - y));
    while (!grid[y + far * dy]?.[x + far * dx]) far--;
    return [x + far * dx, y + far * dy];
  }

  board.onpointerdown = (event) => {
    pressed = placeAt(event);
    board.setPointerCapture(event.pointerId);
  };
  board.onpointermove = (event) => {
    if (!pressed || (isSame(pressed, placeAt(event)) && !isSame(start, pressed))) return;
    [start, end] = [pressed, snapped(pressed, placeAt(event))];
    draw();
  };
  board.onpointerup = (event) => {
    if (pressed) isSame(pressed, placeAt(event)) ? choose(pressed) : strike(pressed, snapped(pressed, placeAt(event)));
    pressed = null;
  };
  board.onpointercancel = () => {
    pressed = start = end = null;
    draw();
  };
  board.onclick = (event) => event.detail || !cellOf(event).place || choose(cellOf(event).place);

  function draw() {
    const lines = words.filter(struck).map((word) => lineThrough(struck(word), "found"));
    marks.replaceChildren(...lines, ...(start ? [lineThrough([start, end], "trying")] : []));
    for (const [at, item] of listed.entries()) item.classList.toggle("done", Boolean(struck(words[at])));
  }
  progress.watch(draw);

  function letters() {
    if (!isTaught() || !words.every(struck)) return "";
    const used = new Set(words.flatMap((word) => straightLine(...struck(word)).map(String)));
    return grid
      .flatMap((row, y) => [...row].filter((letter, x) => letter !== "*" && !used.has(`${x},${y}`)))
      .join("")
      .replaceAll("＊", "*");
  }
  return { letters, advice: gettext("Drag along a word, or tap both of its ends.") };
}
