// Checking a guess. Only the right guess is stored, never what it showed, since a hunt's card may lead elsewhere by now.

import { byId, element, setValue } from "./dom.js";
import { gettext } from "./gettext.js";
import { isClose, rewardFor } from "./lock.js";

/**
 * @typedef {object} Referee
 * @property {() => Promise<import("./lock.js").Lock | null>} lock The one that holds now. Null if the page is void.
 * @property {import("../hunt/patience.js").Patience} [patience] If wrong guesses cost time.
 * @property {(reward: import("./lock.js").Reward) => void} [solved]
 */

/**
 * What a right answer shows.
 * @param {import("./lock.js").Reward} reward
 */
export function prize({ answer, site, isFinish, letters = [] }) {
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
 * Returns a function that judges a solved puzzle again.
 * @param {import("./progress.js").Progress} progress
 * @param {() => string} letters Those that the player has written in the puzzle.
 * @param {Referee} referee
 */
export function makeChecking(progress, letters, { lock, patience, solved }) {
  const guess = /** @type {HTMLInputElement} */ (byId("guess")),
    [form, guessing, verdict, soFar, gathering] = ["check", "guessing", "verdict", "so-far", "letters"].map(byId);
  // A puzzle without a message has no guess to type.
  const isFilledIn = "filled" in form.dataset;
  // The guess whose prize is showing, or on its way. A later judgement overtakes an earlier one.
  let shown = "",
    turn = 0;

  /** @type {(isRight: boolean, ...parts: (Node | string)[]) => void} */
  function show(isRight, ...parts) {
    guessing.hidden = verdict.classList.toggle("right", isRight);
    verdict.replaceChildren(...parts);
  }

  /** @param {string} words */
  function tell(words) {
    show(false, words);
    verdict.scrollIntoView({ block: "nearest" });
  }

  /**
   * Returns the lock that refused it, if one did.
   * @param {string} text
   */
  async function judge(text) {
    const mine = ++turn;
    show(Boolean(shown), element("p", {}, gettext("Checking…")));
    const current = await lock(),
      reward = current && (await rewardFor(text, current));
    if (!current || mine !== turn) return null;
    shown = reward ? text : "";
    if (shown !== progress.get("solved by")) progress.set("solved by", shown);
    show(Boolean(reward), ...(reward ? prize(reward) : []));
    if (reward) solved?.(reward);
    return reward ? null : current;
  }

  /** @param {boolean} hasGaps Letters with gaps never take the place of a typed answer. */
  async function check(text = guess.value, hasGaps = false) {
    if (!text.trim()) return tell(gettext("Type your answer first."));
    if (patience?.refusal()) return tell(patience.refusal());
    const refusedBy = await judge(text);
    if (!refusedBy) {
      verdict.focus();
      return verdict.scrollIntoView({ block: "center" });
    }
    if (hasGaps)
      return tell(isFilledIn ? gettext("Not yet. Keep going.") : gettext("Some of your letters are still missing."));
    if (isFilledIn) return tell(gettext("Not yet. The words in red have a mistake."));
    if (isClose(text, refusedBy)) return tell(gettext("Close! Check each word again."));
    patience?.missed(text);
    tell(
      "place" in form.dataset
        ? gettext("That is not our name for the place. Try another, or take a hint.")
        : gettext("Not yet. Keep going."),
    );
  }

  form.onsubmit = (event) => {
    event.preventDefault();
    if (isFilledIn) check(letters() || "_", !letters() || letters().includes("_"));
    else if (guess.value.trim() || !letters()) check();
    else gather();
  };
  guess.oninput = () => {
    verdict.replaceChildren();
    progress.set("guess", guess.value);
  };
  function gather() {
    if (!letters().includes("_")) progress.set("guess", letters());
    check(letters(), letters().includes("_"));
  }
  byId("gather").onclick = gather;

  progress.watch(() => {
    setValue(guess, progress.get("guess"));
    if (letters() !== soFar.textContent && !shown) verdict.replaceChildren();
    soFar.textContent = letters();
    gathering.hidden = isFilledIn || !soFar.textContent;
    // It was solved on an earlier visit or in another tab, or has just been cleared.
    if (shown === progress.get("solved by")) return;
    shown = progress.get("solved by");
    if (shown) judge(shown);
    else show(false);
  });
  return () => (shown ? judge(shown) : lock());
}
