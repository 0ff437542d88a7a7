// One team, clue by clue, with all that the staff can do for it.

import { element } from "cluesmith/dom.js";
import { gettext } from "cluesmith/gettext.js";
import { fetched } from "./server.js";
import { act, askThenAct, button, drawList, sendMessage, showDialog } from "./staff.js";

/**
 * @typedef {object} Row From for_staff.py.
 * @property {number} clue
 * @property {string} site
 * @property {string} mark
 * @property {string} question
 * @property {string[]} answers
 * @property {string} wrong
 * @property {number} hints
 * @property {string} hintCost
 * @property {string[]} hintWords
 */

/** @type {(team: number, row: Row) => HTMLElement} */
function clueRow(team, { clue, site, mark, question, answers, wrong, hints, hintCost, hintWords }) {
  const about = { team, clue },
    isOpen = !["right", "void"].includes(mark),
    nextHint = isOpen && hintWords[hints];
  const typeIn = () =>
    askThenAct({ action: "answer", ...about }, question || site, gettext("Check"), [["text", gettext("Their answer")]]);
  const actions = [
    isOpen && button(gettext("Mark as right"), () => act({ action: "mark", ...about })),
    isOpen && clue > 0 && button(gettext("Type their answer"), typeIn),
    isOpen &&
      wrong &&
      clue > 0 &&
      button(gettext("Accept “{text}” for all", { text: wrong }), () =>
        act({ action: "accept", ...about, text: wrong }),
      ),
    nextHint && button(gettext("Send a free hint"), () => act({ action: "gift", ...about })),
    clue > 0 &&
      mark !== "void" &&
      button(gettext("Charge {cost} for a hint", { cost: hintCost }), () => act({ action: "hint", ...about })),
  ];
  const facts = [
    question,
    gettext("Answers that count: {answers}", { answers: answers.join("; ") }),
    isOpen && wrong && gettext("Last wrong answer: “{text}”", { text: wrong }),
    hints > 0 && gettext("Hints: {count}", { count: hints }),
    ...(isOpen ? hintWords.slice(0, hints) : []).map((words) => gettext("They have had: {hint}", { hint: words })),
    nextHint && gettext("Their next hint: {hint}", { hint: nextHint }),
  ];
  return element(
    "li",
    { class: mark },
    element("h3", {}, `${{ right: "✓ ", wrong: "✗ ", void: "– " }[mark] ?? ""}${site}`),
    ...facts.filter(Boolean).map((words) => element("p", {}, String(words))),
    element("div", { class: "buttons" }, .../** @type {HTMLElement[]} */ (actions.filter(Boolean))),
  );
}

/**
 * Returns a function that brings it up to date.
 * @type {(team: import("./staff.js").Team, isRace: boolean) => () => Promise<void>}
 */
export function showDetails(team, isRace) {
  const about = { team: team.id },
    list = element("ul", { class: "details" });
  const amount = isRace
    ? gettext("Minutes to add, or with a minus to take off")
    : gettext("Points to add, or with a minus to take off");
  const adjust = () =>
    askThenAct({ action: "adjust", ...about }, team.name, gettext("Save"), [
      ["amount", amount, { type: "number", step: "any", min: "-10000", max: "10000" }],
      ["text", gettext("Reason")],
    ]);
  const backEarlier = () =>
    askThenAct({ action: "back", ...about }, team.name, gettext("Save"), [
      ["text", gettext("Back at"), { type: "time" }],
    ]);
  const close = element(
    "button",
    { class: "sign", "aria-label": gettext("Close"), onclick: () => dialog.close() },
    "✕",
  );
  const dialog = showDialog(
    element("div", { class: "top" }, element("h2", {}, team.name), close),
    element(
      "div",
      { class: "buttons" },
      button(gettext("Send a message"), () => sendMessage(team)),
      button(gettext("Adjust the score"), adjust),
      button(gettext("Set the time of return"), backEarlier),
    ),
    list,
  );
  async function update() {
    const response = dialog.open && (await fetched(`board/teams/${team.id}`));
    if (response) drawList(list, await response.json(), (row) => clueRow(team.id, row));
  }
  update();
  return update;
}
