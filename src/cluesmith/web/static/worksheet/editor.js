// The editor of a worksheet.

import { box, card, counted, element, paragraph } from "../dom.js";
import { fileList } from "../editor/downloads.js";
import { optionsForm } from "../editor/frame.js";
import { notices, pageImages, viewChooser } from "../editor/preview.js";
import { printedChooser, revisionList } from "../editor/revisions.js";
import { fieldsOf } from "../fields.js";
import { setup } from "../service.js";
import { tableResult } from "../table/result.js";
import { TableEditor } from "../table/table.js";

const COLUMNS = {
  message: { label: "Word or message", placeholder: "What pupils find, such as Carbon" },
  prompt: { placeholder: "Optional: a question or a nudge" },
};
/** @type {[string, string][]} */
const VIEWS = [
  ["", "Worksheet"],
  ["key.pdf", "Answer key"],
];
const FILES = [
  {
    file: "worksheet.pdf",
    label: "Worksheet",
    about: "For the pupils, with every version. It is safe to print on both sides.",
  },
  { file: "key.pdf", label: "Answer key", about: "For you: the answers to every version." },
  {
    file: "worksheet.json",
    label: "Saved worksheet",
    about: "Only for programs. To keep or move your work, use “Save as a file” at the top.",
  },
];
const PRINTED_HELP =
  "Each word that is the same keeps its puzzles. This is your last download, unless you choose another.";

/** @type {(store: import("../projects/store.js").Store, leaving: AbortSignal) => HTMLElement} */
export function worksheetEditor(store, leaving) {
  const fields = fieldsOf(setup.fields.worksheet, optionsForm(store));
  const table = new TableEditor(store, COLUMNS);
  const state = { view: "" };
  const result = tableResult(table, leaving, {
    whileEmpty: "Type or paste a few words. The worksheet appears here.",
    view: () => state.view,
    draw: ({ proof, minutes, remarks, images }) => [
      paragraph(
        "proof",
        element("span", { class: "verified" }, proof),
        minutes > 0 && element("span", {}, `Solving takes about ${counted(minutes, "minute")} (an estimate).`),
      ),
      ...notices(remarks),
      fileList(store, FILES),
      pageImages(images),
    ],
  });

  const about = box(
    "across",
    fields.take("title", { help: "" }),
    fields.take("locale", { help: "" }),
    fields.take("paper", { help: "" }),
    fields.take("difficulty", {
      help: "Choose one for a mix of puzzles. Easy suits a child of eight. Auto uses only the periodic table.",
    }),
  );
  const lead = paragraph(
    "lead",
    "Each row becomes a numbered puzzle. You can paste a list, or rows from a spreadsheet.",
  );
  const questions = card("Questions", lead, table.root, table.tools("question"));
  const versions = card("Versions", ...["versions", "pick", "seed"].map((name) => fields.take(name)));
  const look = card(
    "Look and extras",
    ...["design", "kind", "flavor"].map((name) => fields.take(name)),
    ...fields.rest(),
  );
  const outcome = card(
    "Your worksheet",
    viewChooser(VIEWS, state, result.refresh),
    printedChooser(store, PRINTED_HELP),
    result.root,
    revisionList(store),
  );
  return box("job", about, questions, box("side", versions, look), outcome);
}
