// The top of a team's page: its score, the clock, what the staff have said, and its other cards.

import { element } from "cluesmith/dom.js";
import { gettext } from "cluesmith/gettext.js";
import { refusalInWords } from "./outbox.js";
import { KEY } from "./server.js";
import { toast } from "./toast.js";

/**
 * @typedef {object} CardView From for_phones.py, as is the next.
 * @property {string} key
 * @property {number} number
 * @property {import("cluesmith/lock.js").Reward | null} solved
 * @property {boolean} isRight
 * @property {boolean} isVoid
 * @property {string | null} onward
 * @property {number} hints
 * @property {number} hintAt
 *
 * @typedef {object} TeamView
 * @property {number} now
 * @property {number} revision
 * @property {string} clock
 * @property {number | null} minutesLeft
 * @property {boolean} isRace
 * @property {boolean} isBack
 * @property {number} score
 * @property {number[]} order The cards' numbers, as the team walks.
 * @property {CardView[]} cards
 * @property {{ words: import("cluesmith/../hunt/finale.js").Finale["words"], isRight: boolean } | null} finale
 * @property {[number, string][]} messages
 */

/** @param {CardView} card */
function link({ key, number, isRight, isVoid }) {
  const words = gettext("Clue {number}", { number });
  const name = isRight ? gettext("{clue}, done", { clue: words }) : words;
  const properties = { href: `#${key}`, class: isVoid ? "void" : isRight ? "right" : "", "aria-label": name };
  return element(
    "a",
    key === KEY ? { ...properties, "aria-current": "page" } : properties,
    `${number}${isRight ? " ✓" : ""}`,
  );
}

export function makeTeamBar() {
  const score = element("strong"),
    cards = element("nav", { class: "chips", "aria-label": gettext("Your clues") });
  const notices = element("div", { class: "notices", role: "status" });
  const time = element("small");
  let drawn = "";
  /** @type {number | undefined} */
  let lastHeard;

  /** @type {(view: TeamView | null, isConnected: boolean) => void} */
  function show(view, isConnected) {
    const language = document.documentElement.lang;
    const facts = JSON.stringify([view?.cards, view?.clock, view?.messages, view?.isBack, isConnected]);
    if (view && !view.isRace)
      score.textContent = gettext("Points: {score}", { score: view.score.toLocaleString(language) });
    const isCounting = view?.clock === "running" && (view.minutesLeft ?? -1) >= 0;
    time.textContent = isCounting ? gettext("{minutes} min left", { minutes: view.minutesLeft }) : "";
    const [sentAt = 0, words = ""] = view?.messages.at(-1) ?? [];
    if (sentAt > lastHeard) toast([element("span", {}, element("b", {}, gettext("From the staff")), words)], 0);
    lastHeard = view ? sentAt : undefined;
    if (facts === drawn) return;
    drawn = facts;
    cards.replaceChildren(...(view?.cards ?? []).map(link));
    const said = (view?.messages ?? []).toReversed().map(([time, text]) => {
      const clock = new Date(1000 * time).toLocaleTimeString(language, { timeStyle: "short" });
      return element(
        "p",
        { class: "message" },
        element("b", {}, gettext("From the staff, {time}", { time: clock })),
        text,
      );
    });
    const states = [
      !isConnected && gettext("No connection. Play on: what you send is kept, and goes out when the signal is back."),
      view && view.clock !== "running" && refusalInWords({ status: 409, reason: view.clock }),
      view?.isBack && gettext("You are checked in at the finish."),
    ];
    const older =
      said.length > 2
        ? [element("details", {}, element("summary", {}, gettext("Earlier messages")), ...said.slice(2))]
        : [];
    notices.replaceChildren(
      ...states.filter(Boolean).map((words) => element("p", {}, String(words))),
      ...said.slice(0, 2),
      ...older,
    );
  }
  return {
    root: element(
      "div",
      { id: "team-bar" },
      element("div", { class: "bar" }, cards, element("div", {}, score, time)),
      notices,
    ),
    show,
  };
}
