// A lock on the screen: dials to set, or buttons to press in turn.

import { element, signButton } from "cluesmith/dom.js";
import { gettext } from "cluesmith/gettext.js";

/** @typedef {{ root: HTMLElement, value: () => string, missed: () => void }} Face */

const ON_A_DIAL = { digits: "0123456789", word: "ABCDEFGHIJKLMNOPQRSTUVWXYZ" };

/** @type {(type: "digits" | "word", count: number) => Face} */
export function dials(type, count) {
  const signs = ON_A_DIAL[type];
  const inputs = Array.from({ length: count }, (_, at) =>
    element("input", {
      "aria-label": gettext("Dial {number}", { number: at + 1 }),
      inputmode: type === "digits" ? "numeric" : "text",
      autocomplete: "off",
    }),
  );
  const columns = inputs.map((input, at) => {
    /** @param {number} by */
    const turn = (by) => () => {
      const place = input.value ? signs.indexOf(input.value) + by : Math.min(by, 0);
      input.value = signs.at(place % signs.length);
    };
    input.onfocus = () => input.select();
    input.oninput = (/** @type {InputEvent} */ event) => {
      const typed = [...(event.data ?? input.value).toUpperCase().replace(/\s/g, "")];
      input.value = "";
      // A whole combination may be pasted.
      for (const [step, sign] of typed.slice(0, count - at).entries()) inputs[at + step].value = sign;
      if (typed.length) (inputs[at + typed.length] ?? inputs.at(-1)).focus();
    };
    input.onkeydown = ({ key }) => {
      if (key === "Backspace" && !input.value) inputs[at - 1]?.focus();
      if (key === "ArrowUp" || key === "ArrowDown") turn(key === "ArrowUp" ? 1 : -1)();
    };
    const buttons = [signButton("▲", gettext("Up"), turn(1)), signButton("▼", gettext("Down"), turn(-1))];
    for (const button of buttons) button.tabIndex = -1;
    return element("div", {}, buttons[0], input, buttons[1]);
  });
  return {
    root: element("div", { class: "dials" }, ...columns),
    value: () => (inputs.every((input) => input.value) ? inputs.map((input) => input.value).join("") : ""),
    missed() {},
  };
}

/**
 * @param {"directions" | "colours"} type
 * @param {Record<string, string>} names By arrow, or by the English name of the colour.
 * @returns {Face}
 */
export function buttons(type, names) {
  /** @type {string[]} */
  let pressed = [];
  const shown = element("output", { "aria-label": gettext("Your answer") });
  const labelOf = (/** @type {string} */ part) => (type === "directions" ? part : names[part]);
  /** @param {string[]} parts */
  function set(parts) {
    pressed = parts;
    shown.textContent = parts.map(labelOf).join(" ");
  }
  const keys = Object.keys(names).map((part, at) => {
    const style = type === "directions" ? `grid-area:${"abcd"[at]}` : `--colour:${part}`;
    const onclick = () => set([...pressed, part].slice(0, 30));
    return element("button", { type: "button", "aria-label": names[part], style, onclick }, labelOf(part));
  });
  const undo = signButton("⌫", gettext("Undo"), () => set(pressed.slice(0, -1)));
  const rows = [
    element("div", { class: `presses ${type}` }, ...keys),
    element("div", { class: "pressed" }, shown, undo),
  ];
  return {
    root: element("div", {}, ...rows),
    value: () => pressed.map((part) => names[part]).join(" "),
    missed: () => set([]),
  };
}
