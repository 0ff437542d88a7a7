// Symbols in a row, each with a box or two to write in.

import { atHand } from "./beside.js";
import { closeUp, makeDock } from "./dock.js";
import { ARROWS, all, byId, element, setValue, signButton } from "./dom.js";
import { gettext } from "./gettext.js";
import { makeLookup } from "./lookup.js";

/** @typedef {{ keys: HTMLElement, figure: HTMLElement }} Keypad A kind's own keys, in place of the look-up. */

/**
 * @param {import("./play.js").Table} table
 * @param {(write: (letters: string) => void) => Keypad} [makeKeypad]
 */
export function tilesTool({ facts, progress, isTaught }, makeKeypad) {
  /** @type {HTMLInputElement[]} */
  const slots = all("#puzzle .slot");
  const isSecond = (/** @type {HTMLElement} */ slot) => "overrides" in slot.dataset;
  if (!slots.length) return null;
  let current = slots[0],
    wasSearching = false;
  /** @type {Element} */
  let shownAside;

  /**
   * The next box of the same sort.
   * @param {number} step
   */
  function neighbour(step) {
    const lane = slots.filter((slot) => isSecond(slot) === isSecond(current));
    return lane[lane.indexOf(current) + step];
  }

  function moveOn() {
    const next = neighbour(1);
    if (next) return next.focus({ preventScroll: true });
    byId(byId("guessing").hidden ? "verdict" : "gather").focus();
  }

  /** @param {string} letters */
  function write(letters) {
    const isReversed = current.parentElement.querySelector("[data-reversed]");
    progress.set(current.dataset.id, isReversed ? [...letters].reverse().join("") : letters);
    const keepsSearching = wasSearching && neighbour(1);
    // Whoever looks up one tile will look up the next, so the keyboard stays.
    if (!keepsSearching) return moveOn();
    take(neighbour(1));
    lookup.field.focus({ preventScroll: true });
  }

  const lookup = makeLookup(write),
    tile = element("div", { class: "tile" }),
    written = element("b", { class: "written" });
  const keypad = makeKeypad?.(write),
    aside = element("div", { class: "aside" });
  const step = (/** @type {number} */ by) => () => neighbour(by)?.focus({ preventScroll: true });
  const steps = [signButton("‹", gettext("Previous"), step(-1)), signButton("›", gettext("Next"), step(1))];
  const head = element("div", { class: "head" }, tile, written, lookup.field, ...steps),
    keys = keypad?.keys ?? lookup.list;
  const showDock = makeDock(() => current.focus({ preventScroll: true }), head, aside, keys, lookup.more);
  lookup.field.onfocus = () => {
    wasSearching = true;
  };

  /** @param {HTMLInputElement} slot */
  function take(slot) {
    current.classList.remove("current");
    current = slot;
    slot.classList.add("current");
    const [box, whole] = [slot, slot.parentElement].map((each) => each.getBoundingClientRect()),
      room = whole.width / Number(slot.parentElement.style.getPropertyValue("--width"));
    const top = slot.parentElement.querySelector(".slot").getBoundingClientRect().top - whole.top + room;
    tile.replaceChildren(
      closeUp(slot.parentElement, [
        (box.left - whole.left - room) / whole.width,
        0,
        (box.width + 2 * room) / whole.width,
        top / whole.height,
      ]),
    );
    // The key or the text that belongs to this row of symbols.
    const flow = slot.closest(".flow"),
      near = [flow.previousElementSibling, flow.nextElementSibling].find((each) => each?.matches(".rules, .passage"));
    if (shownAside !== near) aside.replaceChildren(...(near ? atHand(near, write) : []));
    shownAside = near;
    if (lookup.field.value) lookup.narrow("");
    lookup.field.value = "";
    draw();
    showDock(slot.parentElement);
  }

  /**
   * @param {number} dx
   * @param {number} dy
   */
  function nearest(dx, dy) {
    const centre = (/** @type {Element} */ slot) =>
      (({ x, y, width, height }) => [x + width / 2, y + height / 2])(slot.getBoundingClientRect());
    const [x, y] = centre(current);
    const distance = (/** @type {number[]} */ [a, b]) =>
      (b - y) * dy > 2 ? (b - y) * dy + Math.abs(a - x) / 4 : Infinity;
    return dx
      ? neighbour(dx)
      : slots
          .map((slot) => ({ slot, far: distance(centre(slot)) }))
          .filter(({ far }) => far < Infinity)
          .sort((a, b) => a.far - b.far)[0]?.slot;
  }

  for (const slot of slots) {
    const room = Number(slot.dataset.letters);
    // What is typed first in a box takes the place of what is there.
    let isFresh = true;
    slot.onfocus = () => {
      [isFresh, wasSearching] = [true, false];
      take(slot);
      slot.select();
    };
    // The look-up is the keypad, and a second tap brings the phone's own.
    slot.onpointerdown = () => {
      if (document.activeElement === slot) slot.inputMode = "text";
    };
    slot.onclick = () => slot.select();
    slot.oninput = (/** @type {InputEvent} */ event) => {
      if (event.data?.trim() === "") {
        slot.value = progress.get(slot.dataset.id);
        return void (isFresh || moveOn());
      }
      const typed = [...(isFresh && event.data ? event.data : slot.value).trim()].slice(-room).join("");
      isFresh = typed.length >= room;
      progress.set(slot.dataset.id, room === 1 ? typed.toUpperCase() : typed);
      if (isFresh) moveOn();
    };
    slot.onkeydown = (event) => {
      const isBack = event.key === "Backspace" && !slot.value;
      if (event.key === "Enter") moveOn();
      else if (event.key in ARROWS || isBack)
        nearest(...(ARROWS[event.key] ?? [-1, 0]))?.focus({ preventScroll: true });
      else return;
      event.preventDefault();
    };
  }

  function draw() {
    const hasKeys = isTaught() && (Boolean(keypad) || !lookup.isEmpty);
    keys.hidden = !hasKeys || isSecond(current);
    lookup.field.hidden = lookup.more.hidden = keys.hidden || lookup.isEmpty;
    if (keypad) keypad.figure.hidden = !isTaught();
    for (const slot of slots) {
      setValue(slot, progress.get(slot.dataset.id));
      if (slot !== document.activeElement) slot.inputMode = hasKeys && !isSecond(slot) ? "none" : "text";
    }
    written.textContent = current.value;
  }
  progress.watch(draw);

  function letters() {
    /** @type {string[]} */
    const found = [];
    for (const input of /** @type {HTMLInputElement[]} */ (all("#puzzle input"))) {
      if (input.type === "hidden") found.push(input.value);
      else if (!isSecond(input)) found.push(input.value || "_");
      // A dash stands for a tile whose letters are all crossed out.
      else if (input.value) found[found.length - 1] = input.value.replaceAll("-", "");
    }
    // Two numbers that are shown side by side stay apart.
    const spaced = found.map((each, at) => (/\d$/.test(found[at - 1] ?? "") && /^\d./.test(each) ? ` ${each}` : each));
    return slots.some((slot) => slot.value) ? spaced.join("").toUpperCase() : "";
  }

  const advice = slots.some(isSecond)
    ? gettext(
        "Tap a tile to write in it. Where the key changes its letters, write them in the box beneath; a dash means none.",
      )
    : gettext("Tap beneath a symbol to write its letter.");
  return { letters, advice: facts.advice ?? advice };
}
