// The standings, for everyone to see.

import { say } from "cluesmith/../hunt/saying.js";
import { element } from "cluesmith/dom.js";
import { gettext } from "cluesmith/gettext.js";
import { follow } from "./server.js";
import { clockInWords, drawList, inFigures } from "./staff.js";

/**
 * @typedef {{ name: string, rank: number, score: number, solved: number, isBack: boolean }} Row
 * @typedef {{ title: string, clock: import("./staff.js").Clock, isRace: boolean, isFrozen: boolean, clues: number, teams: Row[] }} View
 */

const ROWS_A_COLUMN = 10,
  MOST_COLUMNS = 3;

/** @type {(row: Row, view: View) => HTMLElement} */
function rowFor({ name, rank, score, solved, isBack }, { isRace, clues }) {
  const shown = !isRace
    ? inFigures(score)
    : isBack
      ? gettext("{minutes} min", { minutes: inFigures(score) })
      : `${solved} / ${clues}`;
  return element("li", {}, element("i", {}, String(rank)), element("bdi", {}, name), element("b", {}, shown));
}

export function start() {
  const [title, clock, list] = [element("h1", {}, document.title), element("b"), element("ol", { class: "standings" })];
  const main = document.querySelector("main");
  main.classList.add("projector");
  main.replaceChildren(element("header", { class: "top" }, title, clock), list);

  /** @param {View} view */
  function show(view) {
    const teams = view.teams.slice(0, ROWS_A_COLUMN * MOST_COLUMNS),
      columns = Math.ceil(teams.length / ROWS_A_COLUMN);
    title.textContent = view.title;
    clock.textContent = view.isFrozen ? gettext("The scores are frozen.") : clockInWords(view.clock);
    list.style.setProperty("--rows", String(Math.max(Math.ceil(teams.length / columns), 4)));
    drawList(list, teams, (row) => rowFor(row, view));
  }
  follow("projector/events", show, (reason) => {
    if (reason === "key") say(gettext("Open the projector from the staff board."));
    else clock.textContent = gettext("No connection, so this may be out of date. Trying again…");
  });
}
