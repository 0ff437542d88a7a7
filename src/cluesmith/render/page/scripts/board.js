// What the tools for grids share.

import { ARROWS, element, shape } from "./dom.js";
import { gettext } from "./gettext.js";

/**
 * @typedef {number[]} Place A column and a row, from 0.
 * @typedef {HTMLButtonElement & { place: Place }} Cell
 * @typedef {{ corner: number[], cell: number[], cells: Place[] }} Layout Where a grid lies, in fractions of its picture.
 */

/**
 * A button over each cell of a grid. They are one stop for the Tab key, and the arrows move among them.
 * @param {Layout} layout
 * @param {(x: number, y: number) => string} nameOf
 */
export function makeBoard({ corner, cell, cells }, nameOf) {
  const drawing = document.querySelector("#puzzle .main"),
    percent = (/** @type {number} */ fraction) => `${100 * fraction}%`;
  const [columns, rows] = [0, 1].map((axis) => Math.max(...cells.map((each) => each[axis])) + 1);
  const marks = shape("svg", { viewBox: `0 0 ${columns} ${rows}`, "aria-hidden": "true" });
  const board = element("div", { class: "board" }, marks);
  /** @type {Map<string, Cell>} */
  const buttons = new Map();
  Object.assign(board.style, {
    left: percent(corner[0]),
    top: percent(corner[1]),
    width: percent(cell[0] * columns),
    height: percent(cell[1] * rows),
  });
  board.style.setProperty("--cell", `${100 * cell[0]}cqw`);
  for (const [x, y] of cells) {
    const button = element("button", { type: "button", tabindex: buttons.size ? -1 : 0, "aria-label": nameOf(x, y) });
    Object.assign(button.style, {
      left: percent(x / columns),
      top: percent(y / rows),
      width: percent(1 / columns),
      height: percent(1 / rows),
    });
    buttons.set(`${x},${y}`, Object.assign(button, { place: [x, y] }));
    button.onfocus = () => {
      for (const each of buttons.values()) each.tabIndex = each === button ? 0 : -1;
    };
  }
  board.append(...buttons.values());
  drawing.append(board);

  /**
   * The next cell that way, across any gap.
   * @param {Place} place
   * @param {number} dx
   * @param {number} dy
   */
  function beyond([x, y], dx, dy) {
    for (let far = 1; far < columns + rows; far++) {
      if (buttons.has(`${x + far * dx},${y + far * dy}`)) return buttons.get(`${x + far * dx},${y + far * dy}`);
    }
  }
  board.onkeydown = (event) => {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    beyond(cellOf(event).place, ...ARROWS[event.key])?.focus();
  };

  /**
   * The cell under a finger.
   * @param {PointerEvent} event
   */
  function placeAt({ clientX, clientY }) {
    const { x, y, width } = board.getBoundingClientRect();
    /** @type {(value: number, count: number) => number} */
    const within = (value, count) => Math.min(Math.max(Math.floor((value * columns) / width), 0), count - 1);
    return [within(clientX - x, columns), within(clientY - y, rows)];
  }
  return { board, drawing, marks, buttons, beyond, placeAt, tools: drawing.parentElement.nextElementSibling };
}

/** @param {Event} event */
export const cellOf = (event) => /** @type {Cell} */ (event.target);

/** @type {(first: Place, second: Place) => boolean} */
export const isSame = (first, second) => String(first) === String(second);
/** @type {(places: Place[], name: string) => SVGElement} */
export const lineThrough = (places, name) =>
  shape("path", { class: name, d: `M${places.map(([x, y]) => `${x + 0.5} ${y + 0.5}`).join("L")}h0` });
/** @type {(grid: (string | string[])[]) => (x: number, y: number) => string} */
export const letterName = (grid) => (x, y) =>
  gettext("{letter}, row {row}, column {column}", { letter: grid[y][x], row: y + 1, column: x + 1 });

/**
 * The cells from one to another, if they lie in a row, a column or a diagonal.
 * @param {Place} from
 * @param {Place} to
 */
export function straightLine([x, y], [endX, endY]) {
  const across = endX - x,
    down = endY - y,
    length = Math.max(Math.abs(across), Math.abs(down));
  if (across && down && Math.abs(across) !== Math.abs(down)) return [];
  return Array.from({ length: length + 1 }, (_, step) => [x + step * Math.sign(across), y + step * Math.sign(down)]);
}
