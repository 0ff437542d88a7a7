// A single puzzle as it will look, and its files.

import { box, button, element, fold, paragraph } from "../dom.js";
import { downloadButton, fileList } from "../editor/downloads.js";
import { notices, pageImages } from "../editor/preview.js";
import { unavailable } from "../fields.js";
import { setup } from "../service.js";

/**
 * @import { Child } from "../dom.js"
 *
 * @typedef {object} Result From web/workshop/puzzles.py.
 * @property {import("../service.js").Image[]} images
 * @property {string} ground
 * @property {[number, number]} variant
 * @property {string} answer
 * @property {string} key What the picture leaves out.
 * @property {string[]} others
 * @property {string} effort Empty for a riddle.
 * @property {string} text
 * @property {string} rules
 * @property {string[]} remarks
 */

/** @type {Record<string, string>} */
const ABOUT = {
  "handout.pdf": "For the players: the puzzle, with room to solve it.",
  "key.pdf": "For you: the answer, and how to reach it.",
  "hints.pdf": "To cut up and hand out, one at a time.",
  "play.html": "One file that checks the answer, with no internet.",
};

/** @type {(id: string, label: string, value: string) => HTMLElement} */
function toCopy(id, label, value) {
  const text = element("textarea", { id, readonly: true, rows: 1, "aria-label": label, value });
  const copy = button("Copy", async () => {
    text.select();
    // The clipboard API is absent over plain HTTP, which is how an office runs this.
    const isDone = await navigator.clipboard?.writeText(value).then(
      () => true,
      () => false,
    );
    copy.textContent = isDone || document.execCommand("copy") ? "Copied" : "Press Ctrl+C";
  });
  return box("plain", text, copy);
}

/** @type {(result: Result, turnTo: (variant: number) => void) => Child[]} */
export function puzzleResult(
  { images, ground, variant: [number, count], answer, key, others, effort, text, rules, remarks },
  turnTo,
) {
  const [{ source, description }] = images;
  const pager = paragraph(
    "pager",
    button("Previous", () => turnTo(number > 1 ? number - 1 : count), { id: "previous" }),
    `Variant ${number} of ${count}`,
    button("Next", () => turnTo((number % count) + 1), { id: "next" }),
  );
  return [
    images.length > 1 ? pageImages(images) : box(`canvas ${ground}`, element("img", { src: source, alt: description })),
    count > 1 && pager,
    answer &&
      paragraph(
        "answer",
        element("span", {}, effort ? "Players will get" : "Solution"),
        element("strong", { id: "answer" }, answer),
      ),
    effort
      ? paragraph("proof", element("span", { class: "verified" }, "Verified by decoding"), element("span", {}, effort))
      : paragraph("help", "Players read this as it is. Only you can check where it leads."),
    key && paragraph("notice", `The picture does not show its key, which is yours to give: ${key}.`),
    others.length > 0 && paragraph("help", `Also accepted: ${others.join("; ")}`),
    ...notices(remarks),
    Boolean(text || rules) &&
      fold(
        "As text, to paste elsewhere",
        text && toCopy("plain", "The clue as text", text),
        rules && toCopy("rules", "The rules", rules),
        rules && paragraph("help", "Any look-up sheet is in the handout."),
      ),
  ];
}

/** @type {(store: import("../projects/store.js").Store) => Child[]} */
export function puzzleFiles(store) {
  const downloads = setup.kinds.find((kind) => kind.name === store.draft.kind)?.downloads ?? [];
  const [main, ...groups] = new Set(downloads.map((each) => each.group));
  const shelves = groups.map((group) => {
    const lacking = group === "For machines" && unavailable("A file for a machine", "props");
    const buttons = downloads.filter((each) => each.group === group).map((each) => downloadButton(store, each));
    return box("shelf", element("h3", {}, group), lacking || box("buttons", ...buttons));
  });
  const files = downloads.filter((each) => each.group === main).map((each) => ({ ...each, about: ABOUT[each.file] }));
  return [fileList(store, files), ...shelves];
}
