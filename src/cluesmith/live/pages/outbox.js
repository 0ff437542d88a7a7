// Whatever is typed waits on the phone until the server has it. Each guess has an id, so sending it twice does no harm.

import { gettext } from "cluesmith/gettext.js";
import { progressOf } from "cluesmith/progress.js";
import { newId, post } from "./server.js";

/**
 * @import { Reply } from "./server.js"
 * @typedef {{ key: string, id: string, part: string, text: string }} Guess
 */

const RETRY = 3000;

/** @param {Reply} reply */
export function refusalInWords({ reason, seconds }) {
  /** @type {Record<string, string>} */
  const words = {
    waiting: gettext("The hunt has not started yet."),
    paused: gettext("The hunt is paused."),
    ended: gettext("The hunt has ended."),
    guesses: gettext("That was a lot of guesses. Try again in {seconds} s.", { seconds }),
    replaced: gettext(
      "This card was replaced, or is no longer in the hunt. Do not follow it: ask the staff for your new one.",
    ),
  };
  return words[reason] ?? gettext("That did not get through. Try again, or work on the paper.");
}

/** @param {(guess: Guess, reply: Reply | null) => void} heard The reply is null while the guess has to wait. */
export function makeOutbox(heard) {
  const store = progressOf("live outbox");
  /** @type {() => Guess[]} */
  const waiting = () => store.get("guesses", []);

  /**
   * False if the server cannot be reached.
   * @param {Guess} guess
   * @param {boolean} isNew One that has waited for a signal also waits for the clock.
   */
  async function send(guess, isNew) {
    const reply = await post("answers", guess);
    const mayWait = reply.reason === "busy" || (!isNew && ["waiting", "paused", "guesses"].includes(reply.reason));
    const isSettled = reply.status > 0 && reply.status < 500 && !mayWait;
    if (isSettled)
      store.set(
        "guesses",
        waiting().filter(({ id }) => id !== guess.id),
      );
    heard(guess, isSettled ? reply : null);
    return isSettled || reply.status > 0;
  }

  let isSending = false;
  /** @type {Set<string>} */
  const onTheirWay = new Set();
  async function flush() {
    if (isSending) return;
    isSending = true;
    for (const guess of waiting()) if (!onTheirWay.has(guess.id) && !(await send(guess, false))) break;
    isSending = false;
  }
  setInterval(flush, RETRY);
  addEventListener("online", flush);

  return {
    flush,
    waiting,
    /** @type {(key: string, part: string, text: string) => Promise<void>} */
    async add(key, part, text) {
      const same = waiting().find((each) => each.key === key && each.part === part && each.text === text);
      const guess = same ?? { key, id: newId(), part, text };
      if (!same) store.set("guesses", [...waiting(), guess]);
      onTheirWay.add(guess.id);
      await send(guess, !same);
      onTheirWay.delete(guess.id);
    },
  };
}
