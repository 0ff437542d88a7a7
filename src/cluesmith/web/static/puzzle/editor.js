// The editor of a single puzzle.

import { box, button, byId, card, element, fill, fold, paragraph } from "../dom.js";
import { optionsForm } from "../editor/frame.js";
import { jobFor, livePreview, showProblems, viewChooser } from "../editor/preview.js";
import { revisionList } from "../editor/revisions.js";
import { fieldFor, fieldsOf, radios, showError } from "../fields.js";
import { listBox } from "../lists.js";
import { call, setup } from "../service.js";
import { say, sayWhy } from "../status.js";
import { puzzleFiles, puzzleResult } from "./result.js";

/** @import { Store } from "../projects/store.js" */

/** @type {[string, string][]} */
const VIEWS = [
  ["", "Puzzle"],
  ["solution", "Solution"],
  ["pages", "Printed pages"],
];

/**
 * One list of words serves every kind that takes one.
 * @type {(kind: string, draft: Store["draft"]) => Record<string, string>}
 */
function withWordsFor(kind, { kind: earlier, options }) {
  const words = options[`${earlier}.words`];
  const isTaken = words && setup.kinds.find(({ name }) => name === kind).takesWords;
  return isTaken ? { ...options, [`${kind}.words`]: words } : options;
}

/**
 * Its options, and the parts of the draft that have fields of their own.
 * @param {Store} store
 * @returns {import("../fields.js").Form}
 */
function puzzleForm(store) {
  const options = optionsForm(store);
  const own = () => {
    const { kind, message, variants, combine } = store.draft;
    return /** @type {Record<string, string>} */ ({ kind, message, variants, combine: combine ? "yes" : "no" });
  };
  return {
    get: (name) => own()[name] ?? options.get(name),
    set(name, text) {
      if (name === "kind") return store.edit({ kind: text, options: withWordsFor(text, store.draft) }, name);
      if (name in own()) return store.edit({ [name]: name === "combine" ? text === "yes" : text }, name);
      options.set(name, text);
    },
    watch: options.watch,
  };
}

/** @type {(store: Store, form: import("../fields.js").Form) => HTMLElement} */
function kindChooser(store, form) {
  /** @type {[string, string][]} */
  const choices = setup.kinds.map(({ name, label }) => [name, label]);
  const made = fieldFor({ name: "kind", label: "Kind of puzzle", choices }, form, radios);
  store.watch(() => {
    made.querySelector(".help").textContent = setup.kinds.find(({ name }) => name === store.draft.kind)?.summary;
  });
  return made;
}

/** @type {(draft: Store["draft"]) => boolean} */
const hasSomethingToHide = ({ kind, message, options }) =>
  [message, options[`${kind}.words`], options[`${kind}.topic`]].some((text) => text?.trim());

/** @type {(store: Store, leaving: AbortSignal, files: HTMLElement) => HTMLElement} */
function stage(store, leaving, files) {
  const state = { view: "" };
  let variant = 1;
  const root = element("div", { class: "result", id: "result" });

  /** @param {number} number */
  function turnTo(number) {
    variant = number;
    refresh();
  }

  function useExample() {
    store.edit({ message: setup.kinds.find(({ name }) => name === store.draft.kind).example });
  }

  async function another() {
    const { seed, remarks } = await call("puzzle/preview", jobFor(store, store.draft, { variant, another: true }));
    if (seed) store.edit({ options: { ...store.draft.options, [`${store.draft.kind}.seed`]: seed } });
    say(remarks);
  }
  const tryAnother = button("Try another", () => another().catch(sayWhy));

  const refresh = livePreview(store, leaving, {
    root,
    delay: 0,
    wanted: () => (hasSomethingToHide(store.draft) ? { want: state.view, variant } : null),
    show(reply) {
      showError();
      files.hidden = tryAnother.disabled = !reply;
      const focused = root.contains(document.activeElement) && document.activeElement.id;
      const isUnfolded = root.querySelector("details")?.open;
      const empty = box(
        "canvas",
        paragraph("help", "Type a message, or give a word puzzle its words, and the puzzle appears here."),
        button("Use an example", useExample),
      );
      fill(root, ...(reply ? puzzleResult(reply, turnTo) : [empty]));
      root.querySelector("details")?.toggleAttribute("open", Boolean(isUnfolded));
      if (focused) byId(focused)?.focus();
    },
    refuse({ message, field }) {
      files.hidden = tryAnother.disabled = true;
      const own = `${store.draft.kind}.${field}`;
      showProblems(root, [{ text: message, control: showError(byId(own) ? own : field, message) }]);
    },
  });
  return element(
    "section",
    { class: "card stage", "aria-label": "Preview" },
    box("toolbar", viewChooser(VIEWS, state, refresh), tryAnother),
    root,
  );
}

/** @type {(store: Store, leaving: AbortSignal) => HTMLElement} */
export function puzzleEditor(store, leaving) {
  const form = puzzleForm(store);
  const fields = fieldsOf(setup.fields.puzzle, form);
  const common = setup.fields.puzzle.filter((field) => field.common && field.name.includes("."));
  const message = fieldFor(
    { name: "message", label: "Message", longest: 2000, placeholder: "What players should find" },
    form,
  );
  store.watch(() => {
    const isOptional = setup.kinds.find(({ name }) => name === store.draft.kind)?.takesWords;
    message.querySelector(".help").textContent = isOptional ? "With a list of words, this can stay empty." : "";
  });
  const puzzle = card(
    "Your puzzle",
    message,
    box("across", fields.take("locale", { help: "" }), fields.take("paper", { help: "" })),
    kindChooser(store, form),
    ...common.map((field) => fields.take(field.name, {}, field.name.endsWith(".words") ? listBox : undefined)),
    fields.take("solution"),
  );
  const many = fold(
    "Several versions",
    fieldFor(
      {
        name: "variants",
        label: "Variants",
        sort: "integer",
        placeholder: "1",
        help: "So that neighbours cannot copy.",
      },
      form,
    ),
    fieldFor({ name: "combine", label: "Put the variants into one PDF, not a zip", sort: "switch" }, form),
  );
  const names = ["title", "flavor", "theme", "shape", "design", "assist", "sample"];
  const look = card("Look and extras", ...names.map((name) => fields.take(name)), many, ...fields.rest());

  const shelves = box("");
  let listedFor = "";
  store.watch(() => {
    if (listedFor !== store.draft.kind) fill(shelves, ...puzzleFiles(store));
    listedFor = store.draft.kind;
  });
  const files = card("Download", shelves, revisionList(store));
  files.hidden = true;
  return box("single", puzzle, box("output", stage(store, leaving, files), files), look);
}
