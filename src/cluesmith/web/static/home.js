// The first page: what can be made, and the projects that this browser holds.

import { box, button, counted, element, fill, fold, paragraph, when } from "./dom.js";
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
  ["room", "An escape room", "Boxes with padlocks, and a puzzle for each. It plays on paper or on a screen."],
  ["worksheet", "A worksheet for a class", "This week’s words as puzzles, in versions that neighbours cannot copy."],
  [
    "puzzle",
    "One puzzle or prop",
    "A word search, a crossword, a code or a carved stone, to hand out or to play on a phone.",
  ],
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
  if (sort === "puzzle") return `Puzzle: ${(draft.message || draft.options.words || draft.kind).slice(0, 40)}`;
  const rows = draft.rows.filter(isFilled).length;
  if (sort === "worksheet") return `Worksheet: ${counted(rows, "question")}`;
  if (sort === "room") return `Room: ${counted(rows, "lock")}`;
  return `Hunt: ${counted(rows, "site")}, ${counted(draft.teams.length, "team")}`;
}

/**
 * @param {Entry} entry
 * @param {() => Promise<void>} redraw
 * @returns {Record<string, (store: Store) => unknown>}
 */
function actionsFor(entry, redraw) {
  const name = nameOf(entry);
  /** @param {Store} store */
  const restore = (store) => store.update({ isDeleted: false });
  if (entry.isDeleted) return { Restore: restore, "Erase for good": (store) => eraseAfterAsking([store], `“${name}”`) };
  return {
    async Rename(store) {
      const typed = await askForText("Rename the project", "Name", name, "Rename");
      if (typed !== null) await store.edit({ name: typed });
    },
    Copy: (store) => new Store(copyOf(store.project)).update(),
    "Save as a file": (store) => saveAsFile(store.project),
    Delete(store) {
      say([`Deleted “${name}”.`], { Undo: () => restore(store).then(redraw) });
      return store.update({ isDeleted: true });
    },
  };
}

/** @type {(stores: Store[], what: string) => Promise<void>} */
async function eraseAfterAsking(stores, what) {
  const detail = "This cannot be undone. Save whatever you want to keep as a file first.";
  if (await ask(`Erase ${what} from this browser?`, detail, ["Erase"]))
    await Promise.all(stores.map((store) => store.erase()));
  say([]);
}

/** @type {(entry: Entry, redraw: () => Promise<void>) => HTMLElement} */
function projectRow(entry, redraw) {
  const name = nameOf(entry);
  const buttons = Object.entries(actionsFor(entry, redraw)).map(([label, action]) => {
    // The second half of a double click would land on the row that has taken this one's place.
    const onclick = (/** @type {MouseEvent} */ event) =>
      event.detail > 1 || storeOf(entry.id).then(action).then(redraw, sayWhy);
    return element("button", { type: "button", onclick, class: "quiet", "aria-label": `${label}: ${name}` }, label);
  });
  const link = entry.isDeleted
    ? element("strong", {}, name)
    : element("a", { href: `#${entry.sort}/${entry.id}` }, name);
  const about = paragraph(
    "help",
    `${summaryOf(entry)} · ${entry.isDeleted ? "Deleted" : "Changed"} ${when(entry.time)}`,
  );
  return element("li", {}, sample("start", entry.sort), box("words", link, about), box("buttons", ...buttons));
}

/** @param {AbortSignal} leaving */
export async function homePage(leaving) {
  const projects = element("section", { class: "projects", "aria-label": "Your projects" });
  const removeAll = button("Erase all projects", () => eraseAll().then(redraw, sayWhy));

  async function eraseAll() {
    const stores = await Promise.all((await allEntries()).map(({ id }) => storeOf(id)));
    await eraseAfterAsking(stores, "all projects");
  }

  /** @type {(entries: Entry[]) => HTMLElement} */
  const listOf = (entries) => element("ul", {}, ...entries.map((each) => projectRow(each, redraw)));

  async function redraw() {
    await allSaved();
    try {
      const entries = (await allEntries()).sort((one, other) => other.time - one.time);
      projects.hidden = removeAll.hidden = !entries.length;
      const [kept, deleted] = [false, true].map((isDeleted) =>
        entries.filter((each) => Boolean(each.isDeleted) === isDeleted),
      );
      const bin = deleted.length > 0 && fold(`Deleted projects (${deleted.length})`, listOf(deleted));
      fill(projects, element("h2", {}, "Your projects"), listOf(kept), bin);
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
        element("h2", {}, "Small tools"),
        paragraph(
          "",
          element("a", { href: "#words" }, "Find a word"),
          " that the elements spell, or that opens a padlock.",
        ),
        paragraph("", element("a", { href: "#tags" }, "Make name tags"), " in tiles of the periodic table."),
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
        paragraph("", "On a shared computer, anyone who uses this browser can open them. Erase them before you leave."),
        removeAll,
      ),
    ),
  );
}
