// The revisions that were downloaded: which of them is printed, and going back to one.

import { box, button, counted, element, fill, fold, paragraph, when } from "../dom.js";
import { copyOf } from "../projects/format.js";
import { Store } from "../projects/store.js";
import { say } from "../status.js";

/**
 * @import { Revision } from "../projects/format.js"
 */

/**
 * With what tells a hunt's revisions apart.
 * @param {Revision} revision
 */
function inWords({ number, time, isOpened, file }) {
  const { changes, sites, teams } = JSON.parse(file);
  const { closed = [], opened = [] } = changes ?? {};
  /** @type {{ name: string }[]} */
  const named = teams ?? [];
  const facts = sites && [
    counted(sites.length, "site"),
    closed.length && `without ${closed.join(", ")}`,
    opened.length && `with ${opened.join(", ")}`,
    named.length > 5 ? counted(named.length, "team") : named.map((team) => team.name).join(", "),
  ];
  const about = facts ? `: ${facts.filter(Boolean).join("; ")}` : "";
  return `Revision ${number}, ${isOpened ? "opened" : "downloaded"} ${when(time)}${about}`;
}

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
  // Not a drop-down list, which would cut the words short on a phone.
  /** @type {(number: number, words: string) => HTMLElement} */
  function choice(number, words) {
    const onchange = () => store.update({ printed: number });
    const radio = element("input", { type: "radio", name: "printed", value: String(number), onchange });
    return element("label", { class: "switch" }, radio, words);
  }
  const root = whileThereAreAny(store, (revisions) => {
    const choices = revisions.map((each) => choice(each.number, inWords(each)));
    const list = box("choices", ...choices, choice(0, "None of them: start afresh"));
    const question = element("fieldset", {}, element("legend", {}, "Which revision is printed?"), list);
    return [box("printed", question, paragraph("help", help))];
  });
  store.watch(() => {
    for (const radio of root.querySelectorAll("input")) radio.checked = radio.value === String(store.project.printed);
  });
  return root;
}

/** @param {Store} store */
export function revisionList(store) {
  /** @param {Revision} revision */
  function goBack({ number, draft }) {
    // Undo lasts only as long as the tab, so typing that no revision holds is kept in a copy.
    const isInNone = store.project.revisions.every(
      (each) => JSON.stringify(each.draft) !== JSON.stringify(store.draft),
    );
    if (isInNone) new Store(copyOf(store.project)).update();
    // An id is never given to a second team.
    const lastTeam = store.draft.lastTeam && { lastTeam: Math.max(draft.lastTeam, store.draft.lastTeam) };
    store.edit({ ...draft, ...lastTeam, name: store.draft.name });
    if (store.project.sort === "puzzle") store.update({ printed: number });
    const kept = isInNone ? " What you had typed since is kept as a copy, among your projects." : "";
    say([`The project is now as it was at revision ${number}.${kept}`], { Undo: () => store.undo() });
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
