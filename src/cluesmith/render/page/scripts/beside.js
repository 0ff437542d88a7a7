// The key or the text that stays in sight beside the tile in hand.

import { all, element } from "./dom.js";
import { gettext } from "./gettext.js";

/**
 * A copy of a key or a text. A tap on a word of the text lays its letters out as keys.
 * @param {Element} block
 * @param {(letters: string) => void} write
 */
export function atHand(block, write) {
  const copy = document.importNode(block, true),
    keys = element("div", { class: "entries spelled" }, element("p", {}, gettext("Tap a word, and then a letter.")));
  /** @param {string} letter */
  const key = (letter) =>
    element("button", { type: "button", onclick: () => write(letter.toUpperCase()) }, element("b", {}, letter));
  /** @param {string} word */
  const spell = (word) => () => keys.replaceChildren(...(word.match(/\p{L}/gu) ?? []).map(key));
  for (const line of all("li", copy)) {
    line.replaceChildren(
      ...line.textContent
        .split(" ")
        .flatMap((word) => [element("button", { type: "button", onclick: spell(word) }, word), " "]),
    );
  }
  return copy.matches(".passage") ? [copy, keys] : [copy];
}
