// The bar at the foot of the window, which is in sight wherever the author is; and questions that must be answered.

import { box, button, byId, element, fill, paragraph } from "./dom.js";

/**
 * @param {string[]} sentences None clears the bar.
 * @param {Record<string, () => unknown>} actions By the words on their buttons.
 */
export function say(sentences, actions = {}) {
  const buttons = Object.entries({ ...actions, Close() {} }).map(([label, action]) =>
    button(label, () => {
      say([]);
      action();
    }),
  );
  const words = box("", ...sentences.map((each) => paragraph("", each)));
  fill(byId("said"), sentences.length > 0 && box("line", words, ...buttons));
}

/** What the bar offers to do holds only for the moment. */
export function withdrawOffers() {
  if (byId("said").querySelectorAll("button").length > 1) say([]);
}

/**
 * Work that the author cancelled needs no word.
 * @param {unknown} error
 */
export function sayWhy(error) {
  const { name, message } = /** @type {Error} */ (error);
  if (name === "AbortError") return;
  say([message]);
  byId("said").firstElementChild.classList.add("failed");
}

/**
 * Does some work, while the bar says what is going on and offers to stop it.
 * @template T
 * @param {string} words
 * @param {(signal: AbortSignal) => Promise<T>} work
 */
export async function slowly(words, work) {
  const stop = new AbortController();
  const line = box("line", paragraph("working", words));
  const cancel = () => {
    stop.abort();
    line.remove();
  };
  line.append(button("Cancel", cancel));
  const waiting = setTimeout(() => byId("busy").append(line), 200);
  try {
    return await work(stop.signal);
  } finally {
    clearTimeout(waiting);
    line.remove();
  }
}

/**
 * The answer that was chosen, or "" for Cancel. Enter chooses the first.
 * @param {string} question
 * @param {import("./dom.js").Child} detail
 * @param {string[]} answers
 * @returns {Promise<string>}
 */
export function ask(question, detail, answers) {
  const dialog = element("dialog", { "aria-label": question });
  const buttons = answers.map((answer, at) => element("button", { class: !at && "primary", value: answer }, answer));
  const choices = box("buttons", ...buttons, element("button", { value: "" }, "Cancel"));
  const form = element("form", {}, element("h2", {}, question), box("detail", detail), choices);
  form.onsubmit = (event) => {
    event.preventDefault();
    dialog.close(/** @type {HTMLButtonElement} */ (event.submitter).value);
  };
  dialog.append(form);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((answered) => {
    dialog.onclose = () => {
      dialog.remove();
      answered(dialog.returnValue);
    };
  });
}

/**
 * The text that was typed, or null for Cancel.
 * @type {(question: string, label: string, value: string, answer: string) => Promise<string | null>}
 */
export async function askForText(question, label, value, answer) {
  const input = element("input", { value, autocomplete: "off", onfocus: () => input.select() });
  return (await ask(question, element("label", {}, label, input), [answer])) ? input.value : null;
}

// The page must be able to scroll clear of the bar.
new ResizeObserver(() =>
  document.documentElement.style.setProperty("--bar", `${byId("status").offsetHeight}px`),
).observe(byId("status"));
