// A puzzle's page: its hints, its kind's tool, and checking a guess.

import { makeChecking } from "./checking.js";
import { all, byId, element, setValue } from "./dom.js";
import { gettext } from "./gettext.js";
import { makeHints } from "./hints.js";
import { progressOf } from "./progress.js";
import { tilesTool } from "./tiles.js";
import { makeZoomable } from "./zoom.js";

/**
 * @typedef {object} Table What a tool is given.
 * @property {Record<string, any>} facts From its kind's `PageTool`.
 * @property {import("./board.js").Layout} layout If the puzzle is a grid.
 * @property {import("./progress.js").Progress} progress
 * @property {() => boolean} isTaught Whether players know the method yet.
 *
 * @typedef {(table: Table) => { letters: () => string, advice: string } | null} Tool
 *
 * @typedef {object} Data What content.py tells the script.
 * @property {string} name
 * @property {string} kind
 * @property {import("./lock.js").Lock} lock
 * @property {Table["facts"]} facts
 * @property {Table["layout"]} board
 * @property {number | null} teaching
 * @property {string} ladder
 * @property {number} delay
 */

/**
 * Makes the puzzle one to work on. Returns a function that gives the letters which are written in it.
 * @param {Data} data
 * @param {Record<string, Tool>} tools
 * @param {import("./progress.js").Progress} progress
 * @param {() => number} openHints
 */
export function makeWorkable(data, tools, progress, openHints) {
  document.documentElement.classList.add("running");
  const isTaught = () => data.teaching !== null && openHints() >= data.teaching;
  for (const figure of all(".figure")) {
    if (figure.matches("#puzzle *, #lookup *, .hint *") || figure.querySelector(".main")) makeZoomable(figure);
  }
  const tool = (tools[data.kind] ?? tilesTool)({ facts: data.facts, layout: data.board, progress, isTaught });
  const advice = element("p", { class: "legend advice" }, tool?.advice ?? "");
  if (byId("method"))
    advice.append(
      " ",
      element("button", { type: "button", onclick: () => byId("method").scrollIntoView() }, gettext("How to solve it")),
    );
  byId("puzzle").prepend(advice);

  const note = /** @type {HTMLInputElement} */ (byId("note"));
  note?.addEventListener("input", () => progress.set("note", note.value));
  // The clocks for hints and guesses run on.
  byId("reset").onclick = () =>
    confirm(gettext("Clear all of your work on this puzzle?")) && progress.clear(/^waiting/);
  progress.watch(() => {
    if (note) setValue(note, progress.get("note"));
    advice.hidden = !isTaught();
  });
  return () => tool?.letters() ?? "";
}

/**
 * Sets a page going, once its content is in place. Returns a function that judges a solved puzzle again.
 * @param {Data} data
 * @param {Record<string, Tool>} tools
 * @param {import("./checking.js").Referee} referee
 */
export function play(data, tools, referee = { lock: async () => data.lock }) {
  const progress = progressOf(data.name);
  return makeChecking(progress, makeWorkable(data, tools, progress, makeHints(data, progress)), referee);
}

/** @param {Record<string, Tool>} tools */
export const start = (tools) => play(JSON.parse(byId("data").textContent), tools);
