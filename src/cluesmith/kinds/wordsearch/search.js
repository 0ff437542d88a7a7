// A word search. A word is struck by a drag, or by a tap or the Enter key on each of its ends.

import { cellOf, isSame, letterName, lineThrough, makeBoard, straightLine } from "cluesmith/board.js";
import { all, element } from "cluesmith/dom.js";
import { gettext } from "cluesmith/gettext.js";
import { shortHash } from "cluesmith/lock.js";

/** @import { Place } from "cluesmith/board.js" */

/** @type {import("cluesmith/play.js").Tool} */
export function tool({ layout, facts, progress, isTaught }) {
  const { grid, places, hasMessage } = /** @type {{ grid: string[], places: string[], hasMessage: boolean }} */ (facts);
  const { board, marks, placeAt } = makeBoard(layout, letterName(grid));
  const listed = all("#puzzle :is(.checklist, .prompts) li"),
    said = element("p", { class: "legend", role: "status" });
  /** @type {(place: string) => [Place, Place] | null} */
  const struck = (place) => progress.get(`word ${place}`, null);
  /** @type {(ends: [Place, Place]) => string} */
  const hashOf = (ends) => shortHash(String(ends));
  /** @type {(ends: [Place, Place]) => string} */
  const spelled = (ends) =>
    straightLine(...ends)
      .map(([x, y]) => grid[y][x])
      .join("");
  /** @type {Place[]} */
  let [start, end, pressed] = [];
  board.classList.add("drawn-on");
  listed[0].parentElement.before(said);

  /**
   * @param {Place} from
   * @param {Place} to
   */
  function strike(from, to) {
    /** @type {[Place, Place][]} */
    const ways = [
      [from, to],
      [to, from],
    ];
    const ends = ways.find((each) => places.includes(hashOf(each)));
    start = end = null;
    said.textContent = ends ? gettext("Found: {word}", { word: spelled(ends) }) : missed(ways);
    if (ends) progress.set(`word ${hashOf(ends)}`, ends);
    else draw();
  }

  /** @param {[Place, Place][]} ways */
  function missed(ways) {
    const words = listed.map((item) => item.textContent.toUpperCase());
    return ways.some((ends) => words.includes(spelled(ends)))
      ? gettext("A word inside a longer one does not count: it has a place of its own.")
      : gettext("That is not on the list.");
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
    const lines = places.filter(struck).map((place) => lineThrough(struck(place), "found"));
    marks.replaceChildren(...lines, ...(start ? [lineThrough([start, end], "trying")] : []));
    for (const [at, item] of listed.entries()) item.classList.toggle("done", Boolean(struck(places[at])));
  }
  progress.watch(draw);

  function letters() {
    if (!places.every(struck)) return "";
    if (!hasMessage) return places.map(struck).map(spelled).join("");
    if (!isTaught()) return "";
    const used = new Set(places.flatMap((place) => straightLine(...struck(place)).map(String)));
    return grid
      .flatMap((row, y) => [...row].filter((letter, x) => letter !== "*" && !used.has(`${x},${y}`)))
      .join("")
      .replaceAll("＊", "*");
  }
  return { letters, advice: gettext("Drag along a word, or tap both of its ends.") };
}
