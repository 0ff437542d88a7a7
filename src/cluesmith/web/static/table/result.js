// The result beside a table, or else what stands in its way.

import { box, fill, paragraph } from "../dom.js";
import { livePreview, showProblems } from "../editor/preview.js";
import { showError } from "../fields.js";
import { exampleLinks } from "../projects/starting.js";

/** @import { Problem } from "../editor/preview.js" */

const TYPING_PAUSE = 500;

/**
 * @param {import("./table.js").TableEditor} table
 * @param {AbortSignal} leaving
 * @param {object} how
 * @param {string} how.whileEmpty
 * @param {() => string} how.view
 * @param {(reply: any) => import("../dom.js").Child[]} how.draw
 * @param {() => Problem[]} [how.undecided] What the author must still choose, though the table can be checked.
 */
export function tableResult(table, leaving, { whileEmpty, view, draw, undecided = () => [] }) {
  const root = box("result");
  root.id = "result";
  const refresh = livePreview(table.store, leaving, {
    root,
    delay: TYPING_PAUSE,
    wanted: () => (table.isEmpty || table.unsettled.length ? null : { want: view() }),
    show(reply) {
      showError();
      table.showMistakes([]);
      const problems = reply ? undecided() : table.unsettled;
      if (table.isEmpty)
        fill(root, box("canvas", paragraph("help", whileEmpty), exampleLinks(table.store.project.sort)));
      else if (problems.length) showProblems(root, problems);
      else fill(root, ...draw(reply));
    },
    refuse({ message, field, mistakes }) {
      const control = showError(field, message);
      const inCells = table.showMistakes(mistakes);
      showProblems(root, [...(mistakes.length ? inCells : [{ text: message, control }]), ...undecided()]);
    },
  });
  // A result that no longer holds must not be downloaded while the next one is on its way.
  table.store.watch(() => {
    const problems = table.isEmpty ? [] : [...table.unsettled, ...undecided()];
    if (problems.length && root.querySelector(".files")) showProblems(root, problems);
  });
  return { root, refresh };
}
