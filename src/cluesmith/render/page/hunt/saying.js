// When there is no card to show.

import { byId, element } from "cluesmith/dom.js";

/**
 * @typedef {{ words: string, locale?: string, title: string }} Retired From cards.py.
 * @type {(retired: Retired, ...more: Node[]) => void}
 */
export function sayRetired({ words, locale, title }, ...more) {
  document.documentElement.lang = locale;
  document.title = title;
  say(words, ...more);
}

/**
 * In place of all else on the page.
 * @type {(words: string, ...more: Node[]) => void}
 */
export function say(words, ...more) {
  byId("dock")?.remove();
  const heading = element("header", {}, element("h1", {}, document.title));
  // What was there stays, out of sight, for the scripts that still watch it.
  const main = document.querySelector("main");
  for (const part of main.children) part.setAttribute("hidden", "");
  byId("said")?.remove();
  main.append(
    element("div", { id: "said" }, heading, element("p", { class: "verse", role: "status" }, words), ...more),
  );
}
