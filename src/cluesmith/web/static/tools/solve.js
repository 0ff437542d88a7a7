// Reading a clue as players would.

import { box, button, element, fill, fold, paragraph } from "../dom.js";
import { notices, pageImages } from "../editor/preview.js";
import { fieldFor, formOver, showError, unavailable } from "../fields.js";
import { chooseFile, dataUrlOf } from "../files.js";
import { call, setup } from "../service.js";
import { sayWhy, slowly } from "../status.js";

const FILE_MEGABYTES = 20;
// Both outlive the page, so that Back shows it as it was.
/** @type {Record<string, string>} */
const typed = {};
const result = box("");

/** @param {File} [file] */
async function solve(file) {
  fill(result);
  try {
    const body = { options: typed, file: file ? await dataUrlOf(file, FILE_MEGABYTES) : "" };
    const { readings, remarks, images } = await slowly("Reading it…", (signal) => call("solve", body, signal));
    const shown = element(
      "section",
      { class: "card", "aria-label": "Result", tabindex: "-1" },
      readings.length === 1
        ? paragraph("answer", element("span", {}, "It reads"), element("strong", { id: "answer" }, readings[0]))
        : element("h2", {}, readings.length ? "Its likeliest readings" : "No sure reading"),
      readings.length > 1 &&
        element("ol", {}, ...readings.map((/** @type {string} */ each) => element("li", {}, each))),
      ...notices(remarks),
      images.length > 0 && box("", pageImages(images), paragraph("help", "Doubtful edges are boxed in orange.")),
    );
    showError();
    fill(result, shown);
    shown.focus();
  } catch (error) {
    const { field, message } = /** @type {import("../service.js").Refusal} */ (error);
    if (!showError(field, message)) sayWhy(error);
  }
}

/** @param {File} file */
export function offerToSolve(file) {
  location.hash = "solve";
  solve(file);
}

export function solvePage() {
  const form = formOver(typed);
  /** @type {(name: string, more: Partial<import("../service.js").Field>) => HTMLElement} */
  const field = (name, more) => fieldFor({ name, label: setup.solveLabels[name], ...more }, form);
  const fromNumbers = element(
    "form",
    { class: "card" },
    element("h2", {}, "From numbers"),
    field("numbers", {
      longest: 2000,
      placeholder: "21 53 -10 58",
      help: "A minus marks a reversed tile. Put shown text in quotes.",
    }),
    field("substitute", { placeholder: "K=J, V=Q" }),
    field("cross_out", { placeholder: "C, N" }),
    element("button", { class: "primary" }, "Solve the numbers"),
  );
  fromNumbers.onsubmit = (event) => {
    event.preventDefault();
    solve();
  };
  const fromFile = box(
    "card",
    element("h2", {}, "From a file"),
    paragraph(
      "lead",
      "A saved puzzle, or a photo, picture or handout of a glyph. Only the first page of a PDF is read.",
    ),
    unavailable("Reading a picture", "scan"),
    field("readings", { sort: "switch", help: "For a glyph that has more than one." }),
    fold(
      "For a pictured glyph with no dots",
      field("alphabet", { placeholder: ",!" }),
      field("language", { placeholder: "en" }),
    ),
    button("Choose a file to solve", () => chooseFile().then(solve), { class: "primary" }),
  );
  const lead = paragraph("lead", "Read a clue as players would, without looking at its answer.");
  return box("narrow", element("h1", {}, "Solve a puzzle"), lead, result, box("pair", fromNumbers, fromFile));
}
