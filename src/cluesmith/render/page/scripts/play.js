// A puzzle's page: its hints, its kind's tool, and checking a guess.

import { all, byId, element, setValue } from "./dom.js";
import { gettext } from "./gettext.js";
import { makeHints } from "./hints.js";
import { rewardFor } from "./lock.js";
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
 * What a right answer shows.
 * @param {import("./lock.js").Reward} reward
 */
function prize({ answer, site, isFinish, letters = [] }) {
  /** @type {(Node | string)[]} */
  const parts = [
    element("p", {}, gettext("Correct! You have solved it.")),
    answer ? element("p", { class: "answer" }, answer) : "",
  ];
  if (site)
    parts.push(
      element(
        "p",
        { class: "site" },
        isFinish ? gettext("Go to the finish: {site}", { site }) : gettext("Go to: {site}", { site }),
      ),
    );
  if (letters.length) {
    const rings = letters.map(([box, letter]) => element("li", {}, element("b", {}, letter), ` ${box}`));
    parts.push(
      element("p", {}, gettext("For the finale, copy these to your team’s sheet:")),
      element("ul", { class: "rings" }, ...rings),
    );
  }
  return parts;
}

/**
 * Sets a page going, once its content is in place.
 * @param {Data} data
 * @param {Record<string, Tool>} tools
 */
export function play(data, tools) {
  const progress = progressOf(data.name),
    guess = /** @type {HTMLInputElement} */ (byId("guess")),
    verdict = byId("verdict");
  const opened = makeHints(data, progress),
    isTaught = () => data.teaching !== null && opened() >= data.teaching;
  for (const figure of all(".figure:not(.hint *)")) {
    if (figure.matches("#puzzle *, #lookup *") || figure.querySelector(".main")) makeZoomable(figure);
  }
  const tool = (tools[data.kind] ?? tilesTool)({ facts: data.facts, layout: data.board, progress, isTaught });
  const advice = element("p", { class: "legend advice" }, tool?.advice ?? "");
  if (byId("method"))
    advice.append(
      " ",
      element("button", { type: "button", onclick: () => byId("method").scrollIntoView() }, gettext("How to solve it")),
    );
  byId("puzzle").prepend(advice);

  /** @param {...(Node | string)} parts */
  function tell(...parts) {
    verdict.replaceChildren(...parts);
    verdict.scrollIntoView({ block: "nearest" });
  }

  async function check() {
    if (!guess.value.trim()) return tell(gettext("Type your answer first."));
    const reward = await rewardFor(guess.value, data.lock),
      isPlace = "place" in byId("check").dataset;
    if (!reward)
      return tell(
        isPlace
          ? gettext("That is not our name for the place. Try another, or take a hint.")
          : gettext("Not yet. Keep going."),
      );
    progress.set("reward", reward);
    verdict.focus();
    verdict.scrollIntoView({ block: "center" });
  }

  byId("check").onsubmit = (event) => {
    event.preventDefault();
    check();
  };
  guess.oninput = () => {
    verdict.replaceChildren();
    progress.set("guess", guess.value);
  };
  const note = /** @type {HTMLInputElement} */ (byId("note"));
  note?.addEventListener("input", () => progress.set("note", note.value));
  // Letters with gaps are checked by no one, and never take the place of a typed answer.
  byId("gather").onclick = async () => {
    const letters = tool.letters();
    if (letters.includes("_") && !(await rewardFor(letters, data.lock)))
      return tell(gettext("Some of your letters are still missing."));
    progress.set("guess", letters);
    check();
  };
  // The clock for hints runs on.
  byId("reset").onclick = () =>
    confirm(gettext("Clear all of your work on this puzzle?")) && progress.clear(/^waiting/);

  let wasSolved = false;
  progress.watch(() => {
    const reward = progress.get("reward", null);
    setValue(guess, progress.get("guess"));
    if (note) setValue(note, progress.get("note"));
    advice.hidden = !isTaught();
    const letters = tool?.letters() ?? "";
    if (letters !== byId("so-far").textContent && !reward) verdict.replaceChildren();
    byId("so-far").textContent = letters;
    byId("letters").hidden = !byId("so-far").textContent;
    byId("guessing").hidden = verdict.classList.toggle("right", Boolean(reward));
    if (wasSolved !== Boolean(reward)) verdict.replaceChildren(...(reward ? prize(reward) : []));
    wasSolved = Boolean(reward);
  });
}

/** @param {Record<string, Tool>} tools */
export const start = (tools) => play(JSON.parse(byId("data").textContent), tools);
