// Finding words that the elements spell with no key.

import { box, button, element, fill, paragraph } from "../dom.js";
import { notices } from "../editor/preview.js";
import { fieldFor, formOver, list, showError } from "../fields.js";
import { newProject } from "../projects/format.js";
import { keepAndGoTo, localOptions } from "../projects/starting.js";
import { call, setup } from "../service.js";
import { sayWhy, slowly } from "../status.js";

/** @typedef {{ numbers: string, message: string, tiles: string, code: string }} Spelling */

// Both outlive the page, so that Back shows the search as it was.
/** @type {Record<string, string>} */
const typed = {};
const result = box("");

/** @param {Spelling} spelling */
async function makeIt(spelling) {
  const draft = await slowly("Making it…", (signal) => call("spelling", { options: spelling }, signal));
  keepAndGoTo(
    newProject("puzzle", {
      ...draft,
      name: spelling.message,
      options: { paper: localOptions().paper, ...draft.options },
    }),
  );
}

/** @type {(found: { word: string, spellings: Spelling[], more: number }) => HTMLElement} */
function wordRow({ word, spellings, more }) {
  const ways = spellings.map((each) =>
    box(
      "spelling",
      element("span", {}, each.numbers),
      button("Make it", () => makeIt(each).catch(sayWhy), {
        "aria-label": `Make it: ${word} as ${each.code || each.tiles}`,
      }),
    ),
  );
  const others = more > 0 && paragraph("help", `And ${more} more, with more tiles or reversals.`);
  return element("tr", {}, element("th", { scope: "row" }, word), element("td", {}, ...ways, others));
}

async function search(page = 1) {
  try {
    const found = await slowly("Searching…", (signal) =>
      call("words", { options: { ...typed, page: String(page) } }, signal),
    );
    const [number, pages] = found.page;
    const pager = paragraph(
      "pager",
      button("Previous", () => search(number - 1), { disabled: number === 1 }),
      `Page ${number} of ${pages}`,
      button("Next", () => search(number + 1), { disabled: number === pages }),
    );
    const heading = element("h2", {}, `${found.total ? found.total.toLocaleString("en") : "None"} found`);
    const table = element("table", { class: "words" }, ...found.words.map(wordRow));
    const shown = element(
      "section",
      { class: "card", "aria-label": "Result", tabindex: "-1" },
      heading,
      ...notices(found.remarks),
      table,
      pages > 1 && pager,
    );
    showError();
    fill(result, shown);
    shown.focus();
  } catch (error) {
    const { field, message } = /** @type {import("../service.js").Refusal} */ (error);
    if (!showError(field, message)) sayWhy(error);
  }
}

export function wordsPage() {
  typed.language ??= localOptions().locale;
  const form = formOver(typed);
  const fields = setup.fields.words.map((field) =>
    field.name === "language"
      ? fieldFor({ ...field, help: "", choices: setup.wordLists }, form, list)
      : fieldFor(field, form),
  );
  const help = "With spaces, commas or lines between. Leave it empty for the built-in list.";
  const own = fieldFor({ name: "list", label: "Your own words", longest: 2000, help }, form);
  const asking = element(
    "form",
    { class: "card" },
    ...fields,
    own,
    element("button", { class: "primary" }, "Find words"),
  );
  asking.onsubmit = (event) => {
    event.preventDefault();
    search();
  };
  const lead = paragraph("lead", "Find words that the elements spell with no key, or whose numbers open a padlock.");
  return box("narrow", element("h1", {}, "Find a word"), lead, box("pair", asking, result));
}
