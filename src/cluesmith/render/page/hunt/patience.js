// A team that knows the sites could try their names one by one. So after a few wrong guesses, each next one must wait.

import { gettext } from "cluesmith/gettext.js";

/** @typedef {ReturnType<typeof patienceFor>} Patience */

const FREE_GUESSES = 3,
  FIRST_WAIT = 15,
  LONGEST_WAIT = 120;

/** @param {import("cluesmith/progress.js").Progress} progress */
export function patienceFor(progress) {
  return {
    /** Empty if a guess may be made now. */
    refusal() {
      const seconds = Math.ceil((progress.get("waiting until", 0) - Date.now()) / 1000);
      // A longer wait means that the phone's clock was set back.
      const isWaiting = seconds > 0 && seconds <= LONGEST_WAIT;
      return isWaiting ? gettext("That was a lot of guesses. Try again in {seconds} s.", { seconds }) : "";
    },
    /** @param {string} guess */
    missed(guess) {
      /** @type {string[]} */
      const wrong = progress.get("waiting after", []);
      if (wrong.includes(guess)) return;
      progress.set("waiting after", [...wrong, guess].slice(-20));
      if (wrong.length < FREE_GUESSES) return;
      const seconds = Math.min(FIRST_WAIT * 2 ** (wrong.length - FREE_GUESSES), LONGEST_WAIT);
      progress.set("waiting until", Date.now() + 1000 * seconds);
    },
  };
}
