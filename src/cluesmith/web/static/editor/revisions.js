// The revisions that were downloaded: which of them is printed, and going back to one.

import { box, button, element, fill, fold, paragraph, when } from "../dom.js";
import { say } from "../status.js";

/**
 * @import { Revision } from "../projects/format.js"
 * @import { Store } from "../projects/store.js"
 */

/** @type {(revision: Revision) => string} */
const inWords = ({ number, time, isOpened }) =>
  `Revision ${number}, ${isOpened ? "opened" : "downloaded"} ${when(time)}`;

/** @type {(store: Store, draw: (revisions: Revision[]) => import("../dom.js").Child[]) => HTMLElement} */
function whileThereAreAny(store, draw) {
  const root = box("revisions");
  /** @type {Revision[]} */
  let drawn;
  store.watch(() => {
    if (drawn === store.project.revisions) return;
    drawn = store.project.revisions;
    root.hidden = !drawn.length;
    fill(root, ...draw(drawn.toReversed()));
  });
  return root;
}

/** @type {(store: Store, help: string) => HTMLElement} */
export function printedChooser(store, help) {
  const list = element("select", { id: "printed", onchange: () => store.update({ printed: Number(list.value) }) });
  const root = whileThereAreAny(store, (revisions) => {
    const options = revisions.map((each) => new Option(inWords(each), String(each.number)));
    fill(list, ...options, new Option("None of them: start afresh", "0"));
    return [
      box("printed", element("label", { for: "printed" }, "Which revision is printed?"), list, paragraph("help", help)),
    ];
  });
  store.watch(() => {
    list.value = String(store.project.printed);
  });
  return root;
}

/** @param {Store} store */
export function revisionList(store) {
  /** @param {Revision} revision */
  function goBack({ number, draft }) {
    // An id is never given to a second team.
    const lastTeam = store.draft.lastTeam && { lastTeam: Math.max(draft.lastTeam, store.draft.lastTeam) };
    store.edit({ ...draft, ...lastTeam, name: store.draft.name });
    if (store.project.sort === "puzzle") store.update({ printed: number });
    say([`The project is now as it was at revision ${number}. Undo brings back what you had.`]);
  }
  return whileThereAreAny(store, (revisions) => {
    const items = revisions.map((each) =>
      element(
        "li",
        {},
        element("span", {}, inWords(each)),
        button("Go back to it", () => goBack(each), { "aria-label": `Go back to it: revision ${each.number}` }),
      ),
    );
    return [fold("Earlier downloads", element("ul", {}, ...items))];
  });
}
