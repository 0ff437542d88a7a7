// The editor of an escape room.

import { box, card, element, paragraph } from "../dom.js";
import { fileList } from "../editor/downloads.js";
import { optionsForm } from "../editor/frame.js";
import { notices, pageImages, viewChooser } from "../editor/preview.js";
import { revisionList } from "../editor/revisions.js";
import { fieldsOf } from "../fields.js";
import { setup } from "../service.js";
import { tableResult } from "../table/result.js";
import { TableEditor } from "../table/table.js";

const COLUMNS = {
  station: { label: "Box or lock", placeholder: "Such as Toolbox" },
  combination: { placeholder: "472, CRANE, up up left or red blue" },
  lock: { label: "Type of lock", placeholder: "Optional: 4 digits" },
  needs: { label: "Its card lies in", placeholder: "Empty to hand it out" },
  inside: { label: "Also inside", placeholder: "Optional: a prize" },
  riddle: { label: "Your own question", placeholder: "In place of our puzzle" },
};
/** @type {[string, string][]} */
const VIEWS = [
  ["", "Cards"],
  ["host.pdf", "For the host"],
];
const FILES = [
  { file: "room.zip", label: "Everything", about: "The three files below, and a record of the room." },
  { file: "cards.pdf", label: "Cards", about: "For the players. Print them on one side, and cut them apart." },
  { file: "host.pdf", label: "Host’s sheet", about: "For you: how to set up and reset, and the hints." },
  {
    file: "room.html",
    label: "Playable page",
    about: "The same game with locks on the screen, for a class that has no padlocks. It works offline.",
  },
];

/** @type {(store: import("../projects/store.js").Store, leaving: AbortSignal) => HTMLElement} */
export function roomEditor(store, leaving) {
  const fields = fieldsOf(setup.fields.room, optionsForm(store));
  const table = new TableEditor(store, COLUMNS);
  const state = { view: "" };
  const result = tableResult(table, leaving, {
    whileEmpty: "Type a box and the combination of its lock. The cards appear here.",
    view: () => state.view,
    draw: ({ proof, time, remarks, images }) => [
      paragraph("proof", element("span", { class: "verified" }, proof), time && element("span", {}, `${time}.`)),
      ...notices(remarks),
      fileList(store, FILES),
      pageImages(images),
    ],
  });
  const about = box("across", ...["title", "locale", "paper"].map((name) => fields.take(name, { help: "" })));
  const lead = paragraph(
    "lead",
    "Each row is a lock, and gets a card whose answer is its combination. To lock a card away, name the box that it lies in. Name several, with semicolons between, and each holds a piece of it.",
  );
  const locks = card("Locks", lead, table.root, table.tools("lock"));
  const game = card("The game", ...["teams", "minutes", "difficulty", "seed"].map((name) => fields.take(name)));
  const look = card(
    "Look and extras",
    ...["design", "flavor", "kind"].map((name) => fields.take(name)),
    ...fields.rest(),
  );
  const outcome = card("Your room", viewChooser(VIEWS, state, result.refresh), result.root, revisionList(store));
  return box("job", about, locks, box("side", game, look), outcome);
}
