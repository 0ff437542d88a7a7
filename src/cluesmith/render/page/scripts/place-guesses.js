// The guess's half of model/place_guesses.py, which explains it.

import { offeredForms } from "./guesses.js";

/** @typedef {{ articles: string[], prepositions: string[] }} SmallWords */

/**
 * The forms of a guess with and without its articles, and those without its first preposition too.
 * @param {string} guess
 * @param {import("./guesses.js").Rules} rules
 * @param {SmallWords} small
 */
export function formsForAPlace(guess, rules, { articles, prepositions }) {
  /** @type {(word: string, list: string[]) => boolean} */
  const isIn = (word, list) =>
    list.includes(
      word
        .normalize("NFD")
        .toLowerCase()
        .replace(/[^\p{L}\p{N}]/gu, ""),
    );
  const words = guess.replace(/['’]/g, "$& ").trim().split(/\s+/);
  const plain = words.filter((word, at) => at === words.length - 1 || !isIn(word, articles));
  const core = plain.slice(plain.findIndex((word, at) => at === plain.length - 1 || !isIn(word, prepositions)));
  return {
    whole: [...new Set([...offeredForms(guess, rules), ...offeredForms(plain.join(" "), rules)])],
    shortened: core.length < plain.length ? offeredForms(core.join(" "), rules) : [],
  };
}

/** @param {string} form */
export const nearForms = (form) =>
  form.length > 61 ? [] : Array.from({ length: form.length + 1 }, (_, at) => form.slice(0, at) + form.slice(at + 1));
