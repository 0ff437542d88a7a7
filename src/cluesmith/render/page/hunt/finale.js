// The finale. Each solved card adds its letters, which all of a team's cards on this phone share.

import { element, setValue } from "cluesmith/dom.js";
import { gettext } from "cluesmith/gettext.js";
import { rewardFor } from "cluesmith/lock.js";
import { progressOf } from "cluesmith/progress.js";
import { patienceFor } from "./patience.js";

/**
 * @typedef {object} Finale
 * @property {string} name
 * @property {{ number: number | null, letter: string }[][]} words A mark has no number. A letter is there if it is given.
 * @property {import("cluesmith/lock.js").Lock} lock
 */

/** @type {(words: Finale["words"], letterIn: (box: Finale["words"][0][0]) => string) => HTMLElement[]} */
export function ringsFor(words, letterIn) {
  const boxes = words.map((word) =>
    word.map((box) =>
      box.number
        ? element("li", {}, element("b", {}, letterIn(box)), String(box.number))
        : element("li", { class: "mark" }, box.letter),
    ),
  );
  return boxes.map((word) => element("ul", {}, ...word));
}

/** @param {Finale} finale */
export function makeFinale({ name, words, lock }) {
  const progress = progressOf(name),
    patience = patienceFor(progress);
  /** @type {(box: Finale["words"][0][0]) => string} */
  const letterIn = ({ number, letter }) => letter || progress.get(`box ${number}`);
  const spelled = () => words.map((word) => word.map((box) => letterIn(box) || "_").join("")).join(" ");
  const rings = element("div", { class: "phrase" }),
    verdict = element("div", { id: "finale-verdict", class: "verdict", role: "status" });
  const field = element("input", { id: "phrase", autocomplete: "off", spellcheck: "false" });
  const bar = element(
    "div",
    { class: "bar" },
    field,
    element("button", { class: "primary" }, gettext("Check the finale")),
  );
  field.oninput = () => {
    verdict.replaceChildren();
    progress.set("guess", field.value);
  };

  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    if (!field.value.trim() || patience.refusal())
      return verdict.replaceChildren(patience.refusal() || gettext("Type your answer first."));
    const reward = await rewardFor(field.value, lock);
    if (reward) return progress.set("phrase", reward.answer);
    patience.missed(field.value);
    verdict.replaceChildren(gettext("Not yet. Keep going."));
  }

  progress.watch(() => {
    rings.replaceChildren(...ringsFor(words, letterIn));
    setValue(field, progress.get("guess", spelled().includes("_") ? "" : spelled()));
    const phrase = progress.get("phrase");
    bar.hidden = verdict.classList.toggle("right", Boolean(phrase));
    if (phrase)
      verdict.replaceChildren(
        element("p", {}, gettext("That is right! You have solved the finale.")),
        element("p", { class: "answer" }, phrase),
      );
  });

  const heading = element("h2", {}, element("label", { for: "phrase" }, gettext("The finale")));
  const legend = element("p", { class: "legend" }, gettext("The cards that you solve on this phone fill these rings."));
  return {
    form: element("form", { id: "finale", onsubmit }, heading, legend, rings, bar, verdict),
    /** @param {import("cluesmith/lock.js").Reward} reward */
    gather({ letters = [] }) {
      for (const [box, letter] of letters) progress.set(`box ${box}`, letter);
    },
  };
}
