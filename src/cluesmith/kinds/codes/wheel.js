// A Caesar wheel to turn, and the pairs of letters that it makes, as keys.

import { ARROWS, byId, element, shape, signButton } from "cluesmith/dom.js";
import { gettext } from "cluesmith/gettext.js";
import { tilesTool } from "cluesmith/tiles.js";

/** @type {import("cluesmith/play.js").Tool} */
export const tool = (table) => tilesTool(table, (write) => makeWheel(table.facts.alphabet, table.progress, write));

/**
 * @param {string} alphabet
 * @param {import("cluesmith/progress.js").Progress} progress
 * @param {(letters: string) => void} write
 */
function makeWheel(alphabet, progress, write) {
  const count = alphabet.length,
    degrees = 360 / count,
    turn = () => progress.get("wheel", 0);
  /** @param {number} places */
  const turnTo = (places) => progress.set("wheel", ((places % count) + count) % count);
  /** @type {(name: string, radius: number) => SVGElement} */
  const ring = (name, radius) => {
    const letters = [...alphabet].map((letter, at) =>
      shape("text", { y: 16 - radius, transform: `rotate(${at * degrees})` }, letter),
    );
    const borders = [...alphabet].map((_letter, at) =>
      shape("path", { d: `M0 ${-radius}v22`, transform: `rotate(${(at + 0.5) * degrees})` }),
    );
    return shape("g", { class: name }, shape("circle", { r: radius }), ...borders, ...letters);
  };
  const small = ring("small", 78),
    setting = shape("text", { y: 8, class: "setting" });
  const slider = {
    role: "slider",
    tabindex: 0,
    "aria-label": gettext("The small wheel"),
    "aria-valuemin": 0,
    "aria-valuemax": count - 1,
  };
  const dial = shape(
    "svg",
    { viewBox: "-102 -102 204 204", ...slider },
    ring("big", 100),
    small,
    shape("circle", { r: 56 }),
    setting,
  );

  /** @param {PointerEvent} event */
  const placeAt = (event) => {
    const { x, y, width } = dial.getBoundingClientRect();
    return (Math.atan2(event.clientX - x - width / 2, y + width / 2 - event.clientY) * count) / (2 * Math.PI);
  };
  /** @type {number | null} */
  let grip = null;
  dial.onpointerdown = (event) => {
    grip = placeAt(event) + turn();
    dial.setPointerCapture(event.pointerId);
  };
  dial.onpointermove = (event) => grip === null || turnTo(Math.round(grip - placeAt(event)));
  dial.onlostpointercapture = () => {
    grip = null;
  };
  dial.onkeydown = (event) => {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    turnTo(turn() + ARROWS[event.key][0] - ARROWS[event.key][1]);
  };

  const back = () => signButton("↻", gettext("Turn back"), () => turnTo(turn() - 1));
  const onward = () => signButton("↺", gettext("Turn on"), () => turnTo(turn() + 1));
  const figure = element("div", { class: "wheel" }, back(), dial, onward());
  byId("puzzle").append(figure);
  const pairs = [...alphabet].map((letter) =>
    element(
      "button",
      { type: "button", onclick: () => write(letter) },
      element("span", { class: "key" }),
      element("b", {}, letter),
    ),
  );
  progress.watch(() => {
    small.setAttribute("transform", `rotate(${-turn() * degrees})`);
    setting.textContent = `A = ${alphabet[turn()]}`;
    dial.setAttribute("aria-valuenow", String(turn()));
    dial.setAttribute("aria-valuetext", setting.textContent);
    for (const [at, pair] of pairs.entries()) pair.firstChild.textContent = `${alphabet[(at + turn()) % count]}→`;
  });
  return { figure, keys: element("div", { class: "entries pairs" }, back(), onward(), ...pairs) };
}
