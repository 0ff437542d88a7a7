// A glyph's cells. The page keeps the players' notes, and knows nothing of the marks or the path.

import { cellOf, makeBoard } from "cluesmith/board.js";
import { closeUp, makeDock } from "cluesmith/dock.js";
import { ARROWS, arrowButtons, element, setValue } from "cluesmith/dom.js";
import { gettext } from "cluesmith/gettext.js";
import { makeLookup } from "cluesmith/lookup.js";

/** @import { Cell } from "cluesmith/board.js" */

// For each half of a side, clockwise from the top left: where the neighbour lies, and which of its halves is the same.
const ACROSS = [
  [0, -1, 5],
  [0, -1, 4],
  [1, 0, 7],
  [1, 0, 6],
  [0, 1, 1],
  [0, 1, 0],
  [-1, 0, 3],
  [-1, 0, 2],
];

/** @type {import("cluesmith/play.js").Tool} */
export function tool({ layout, progress, isTaught }) {
  /** @type {(x: number, y: number) => string} */
  const placeName = (x, y) => gettext("Row {row}, column {column}", { row: y + 1, column: x + 1 });
  const { board, drawing, buttons, beyond } = makeBoard(layout, placeName),
    cells = [...buttons.values()];
  let current = cells[0];
  /** @type {(what: string, cell?: Cell) => string} */
  const noted = (what, cell = current) => progress.get(`${cell.place} ${what}`);
  /** @type {(what: string, value: string) => void} */
  const note = (what, value) => progress.set(`${current.place} ${what}`, value);
  /** @param {Cell} cell */
  const bitsOf = (cell) => Array.from({ length: 8 }, (_, side) => noted(`bit ${side}`, cell) || "?").join("");
  /** @param {string} letter */
  const visible = (letter) => letter.replace(" ", "␣");

  const edgeNames = [
    gettext("top left"),
    gettext("top right"),
    gettext("right upper"),
    gettext("right lower"),
    gettext("bottom right"),
    gettext("bottom left"),
    gettext("left lower"),
    gettext("left upper"),
  ];
  const edges = edgeNames.map((_name, side) =>
    element("button", {
      type: "button",
      style: `grid-area:e${side}`,
      onclick: () => note(`bit ${side}`, { "?": "0", 0: "1", 1: "" }[bitsOf(current)[side]]),
      onkeydown(event) {
        if (!/^[01?]$/.test(event.key)) return;
        note(`bit ${side}`, event.key.replace("?", ""));
        edges[(side + 1) % 8].focus();
      },
    }),
  );

  function zeros() {
    for (const [side, bit] of [...bitsOf(current)].entries()) if (bit === "?") note(`bit ${side}`, "0");
  }
  const rest = element(
    "button",
    { type: "button", class: "rest", onclick: zeros, "aria-label": gettext("Set every ? to 0") },
    "?→0",
  );

  /** @type {Record<string, HTMLInputElement>} */
  const fields = {};
  /**
   * @param {string} what
   * @param {string} label
   * @param {Record<string, string>} properties
   * @param {(text: string, typed: string | null) => string} cleaned
   */
  const field = (what, label, properties, cleaned = (text) => text) => {
    const oninput = (/** @type {InputEvent} */ event) => note(what, cleaned(fields[what].value, event.data));
    fields[what] = element("input", {
      autocomplete: "off",
      autocorrect: "off",
      autocapitalize: "off",
      spellcheck: "false",
      oninput,
      ...properties,
    });
    return element("label", {}, label, fields[what]);
  };
  const nextNumber = () => {
    const used = new Set(cells.map((cell) => noted("number", cell)));
    return String(cells.findIndex((_cell, at) => !used.has(String(at + 1))) + 1 || cells.length);
  };
  const numberIt = element("button", { type: "button", onclick: () => note("number", nextNumber()) });
  const notes = element(
    "div",
    { class: "notes" },
    element(
      "div",
      {},
      field("number", gettext("Number"), { inputmode: "numeric" }, (text) => text.replace(/\D/g, "").slice(0, 4)),
      numberIt,
    ),
    field("letter", gettext("Letter"), {}, (text, typed) => [...(typed ?? text)].at(-1) ?? ""),
    field("maybe", gettext("Notes"), { class: "free" }),
  );

  const lookup = makeLookup((letter) => note("letter", letter)),
    large = element("div", { class: "large" });
  /** @type {(dx: number, dy: number) => void} */
  const move = (dx, dy) => take(beyond(current.place, dx, dy) ?? current);
  const arrows = arrowButtons(move);
  const head = element("div", { class: "head" }, lookup.field, ...arrows);
  const workings = element("div", { class: "bench" }, element("div", { class: "edges" }, large, ...edges, rest), notes);
  const showDock = makeDock(() => current.focus({ preventScroll: true }), head, workings, lookup.list, lookup.more);
  lookup.list.classList.add("codes");

  /** @param {Cell} cell */
  function take(cell) {
    current.classList.remove("current");
    current = cell;
    cell.classList.add("current");
    // With a little of its neighbours, since marks lie on its very edges.
    const { corner, cell: size } = layout,
      [left, top] = cell.place.map((at, axis) => corner[axis] + (at - 0.16) * size[axis]);
    large.replaceChildren(closeUp(drawing, [left, top, 1.32 * size[0], 1.32 * size[1]]));
    draw();
    showDock(cell);
  }

  board.addEventListener("focusin", (event) => take(cellOf(event)));
  board.onclick = (event) => {
    if (!cellOf(event).place) return;
    take(cellOf(event));
    // The Enter key leads into the panel, and Escape back out.
    if (!event.detail) (isTaught() ? edges[0] : fields.number).focus();
  };
  board.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || !/^(.|Backspace|Delete)$/u.test(event.key)) return;
    event.preventDefault();
    note("letter", event.key.length > 2 ? "" : event.key);
  });

  let narrowedFor = "";
  const drawn = new Map();
  function draw() {
    for (const cell of cells) {
      const [number, letter, maybe] = ["number", "letter", "maybe"].map((what) => noted(what, cell)),
        key = JSON.stringify([number, letter, maybe, bitsOf(cell)]);
      if (drawn.get(cell) === key) continue;
      drawn.set(cell, key);
      cell.replaceChildren(
        element("i", {}, number),
        letter
          ? element("b", {}, visible(letter))
          : element("small", {}, maybe.length > 4 ? `${maybe.slice(0, 3)}…` : maybe),
        ...[...bitsOf(cell)].map((bit, side) => (bit === "?" ? "" : element("u", { class: `side-${side}` }, bit))),
      );
      cell.setAttribute("aria-description", `${number} ${letter === " " ? gettext("space") : letter}`);
    }
    // Each arrow shows the number of the cell that touches this one that way.
    for (const [at, [dx, dy]] of Object.values(ARROWS).entries()) {
      arrows[at].dataset.number = progress.get(`${current.place[0] + dx},${current.place[1] + dy} number`);
    }
    const bits = bitsOf(current);
    edges.forEach((edge, side) => {
      edge.textContent = edge.dataset.bit = bits[side];
      const [dx, dy, facing] = ACROSS[side];
      edge.dataset.across = progress.get(`${current.place[0] + dx},${current.place[1] + dy} bit ${facing}`);
      edge.setAttribute(
        "aria-label",
        gettext("Bit {number}, {edge}: {bit}", { number: side + 1, edge: edgeNames[side], bit: bits[side] }),
      );
    });
    for (const [what, input] of Object.entries(fields))
      setValue(input, what === "letter" ? visible(noted(what)) : noted(what));
    numberIt.textContent = `← ${nextNumber()}`;
    numberIt.setAttribute("aria-label", gettext("Give it the number {number}", { number: nextNumber() }));
    numberIt.hidden = Boolean(noted("number"));
    for (const part of [...edges, rest, lookup.field, lookup.list, lookup.more]) part.hidden = !isTaught();
    if (narrowedFor === `${current.place} ${bits}`) return;
    narrowedFor = `${current.place} ${bits}`;
    lookup.field.value = /[01]/.test(bits) ? bits : "";
    lookup.narrow(lookup.field.value);
  }
  progress.watch(draw);

  // By the players' own numbers. Cells whose bits start with 1 are the bytes of one character.
  function letters() {
    const byNumber = new Map(cells.map((cell) => [Number(noted("number", cell)), cell]));
    /** @param {Cell | undefined} cell */
    const bytesOf = (cell) => {
      const letter = cell && noted("letter", cell);
      return !letter && cell && /^1[01]{7}$/.test(bitsOf(cell))
        ? [parseInt(bitsOf(cell), 2)]
        : [...new TextEncoder().encode(letter || "_")];
    };
    const text = new TextDecoder().decode(Uint8Array.from(cells.flatMap((_cell, at) => bytesOf(byNumber.get(at + 1)))));
    return /[^_]/.test(text) ? text : "";
  }
  return {
    letters,
    advice: gettext(
      "Tap a cell, and then each ? round it to note its bits. A small figure beside one is the bit that you noted next door. Number the cells, and their letters will gather below.",
    ),
  };
}
