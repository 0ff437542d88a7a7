// The first page: what can be made, and the projects that this browser holds.

import { box, button, counted, element, fill, paragraph, when } from "./dom.js";
import { sample } from "./fields.js";
import { allEntries } from "./projects/database.js";
import { copyOf, nameOf, saveAsFile } from "./projects/format.js";
import { exampleLinks, freshStore, goTo } from "./projects/starting.js";
import { allSaved, Store, storeOf } from "./projects/store.js";
import { ask, askForText, say, sayWhy } from "./status.js";
import { isFilled } from "./table/rows.js";

/**
 * @import { Entry } from "./projects/database.js"
 * @import { Sort } from "./projects/format.js"
 */

/** @type {[Sort, string, string][]} */
const STARTS = [
  [
    "hunt",
    "A treasure hunt",
    "Hidden cards lead each team from place to place. For a party, a school or a whole town.",
  ],
  ["worksheet", "A worksheet for a class", "This week’s words as puzzles, in versions that neighbours cannot copy."],
  ["puzzle", "One puzzle or prop", "A message as a code, a maze or a carved stone, to hand out or to play on a phone."],
];

/** @type {(start: [Sort, string, string]) => HTMLElement} */
function startCard([sort, title, about]) {
  return element(
    "li",
    { class: "start" },
    sample("start", sort),
    box(
      "words",
      element("h3", {}, title),
      paragraph("", about),
      button(`Start a ${sort}`, () => goTo(freshStore(sort)), { class: "primary" }),
      exampleLinks(sort),
    ),
  );
}

/** @type {(entry: Entry) => string} */
function summaryOf({ sort, draft }) {
  if (sort === "puzzle") return `Puzzle: ${draft.message.slice(0, 40)}`;
  const rows = draft.rows.filter(isFilled).length;
  if (sort === "worksheet") return `Worksheet: ${counted(rows, "question")}`;
  return `Hunt: ${counted(rows, "site")}, ${counted(draft.teams.length, "team")}`;
}

/**
 * @param {Entry[]} entries
 * @param {() => Promise<void>} redraw
 */
async function remove(entries, redraw) {
  const undoings = await Promise.all(entries.map(async ({ id }) => (await storeOf(id)).remove()));
  const what = entries.length > 1 ? counted(entries.length, "project") : `“${nameOf(entries[0])}”`;
  say([`Deleted ${what}.`], { Undo: () => Promise.all(undoings.map((undo) => undo())).then(redraw) });
}

/** @type {(entry: Entry, redraw: () => Promise<void>) => HTMLElement} */
function projectRow(entry, redraw) {
  const name = nameOf(entry);
  /** @type {Record<string, (store: Store) => unknown>} */
  const actions = {
    async Rename(store) {
      const typed = await askForText("Rename the project", "Name", name, "Rename");
      if (typed !== null) await store.edit({ name: typed });
    },
    Copy: (store) => new Store(copyOf(store.project)).update(),
    "Save as a file": (store) => saveAsFile(store.project),
    Delete: () => remove([entry], redraw),
  };
  const buttons = Object.entries(actions).map(([label, action]) =>
    button(label, () => storeOf(entry.id).then(action).then(redraw, sayWhy), {
      class: "quiet",
      "aria-label": `${label}: ${name}`,
    }),
  );
  const link = element("a", { href: `#${entry.sort}/${entry.id}` }, name);
  const about = paragraph("help", `${summaryOf(entry)} · Changed ${when(entry.time)}`);
  return element("li", {}, sample("start", entry.sort), box("words", link, about), box("buttons", ...buttons));
}

/** @param {AbortSignal} leaving */
export async function homePage(leaving) {
  const projects = element("section", { class: "projects", "aria-label": "Your projects" });
  const removeAll = button("Delete all projects", () => deleteAll().catch(sayWhy));

  async function deleteAll() {
    const detail = "Save any that you want to keep as files first.";
    if (await ask("Delete all projects from this browser?", detail, ["Delete all"]))
      await remove(await allEntries(), redraw);
    await redraw();
  }

  async function redraw() {
    await allSaved();
    try {
      const entries = (await allEntries()).sort((one, other) => other.time - one.time);
      projects.hidden = removeAll.hidden = !entries.length;
      fill(
        projects,
        element("h2", {}, "Your projects"),
        element("ul", {}, ...entries.map((each) => projectRow(each, redraw))),
      );
    } catch {
      fill(
        projects,
        paragraph("notice", "This browser’s storage is turned off, so save each project as a file before you leave."),
      );
    }
  }

  addEventListener("projectschanged", redraw, { signal: leaving });
  await redraw();
  return box(
    "home",
    box(
      "hero",
      element("h1", {}, "Puzzles that are ready to hand out"),
      paragraph(
        "lead",
        "You type the message. Cluesmith makes the puzzle, checks that it can be solved, and lays it out for your printer.",
      ),
    ),
    projects,
    element("h2", {}, "What would you like to make?"),
    element("ul", { class: "starts" }, ...STARTS.map(startCard)),
    box(
      "asides",
      element(
        "section",
        {},
        element("h2", {}, "Two small tools"),
        paragraph(
          "",
          element("a", { href: "#words" }, "Find a word"),
          " that the elements spell, or that opens a padlock.",
        ),
        paragraph("", element("a", { href: "#solve" }, "Solve a puzzle"), " from its numbers, its file or a photo."),
      ),
      element(
        "section",
        {},
        element("h2", {}, "Where your projects are kept"),
        paragraph(
          "",
          `They are saved as you type, in this browser only, under the address ${location.host}. The server keeps nothing. Clearing the browser’s data deletes them, and so does closing a private window. To keep one safe or move it to another computer, save it as a file.`,
        ),
        paragraph(
          "",
          "On a shared computer, anyone who uses this browser can open them. Delete them before you leave.",
        ),
        removeAll,
      ),
    ),
  );
}
