// What every editor has: its name, whether it is saved, Undo and Redo.

import { box, button, element, show } from "../dom.js";
import { nameOf, saveAsFile } from "../projects/format.js";

/** @import { Store } from "../projects/store.js" */

/**
 * A project's options, as fields see them.
 * @param {Store} store
 * @returns {import("../fields.js").Form}
 */
export const optionsForm = (store) => ({
  get: (name) => store.draft.options[name],
  set: (name, text) => store.edit({ options: { ...store.draft.options, [name]: text } }, name),
  watch: (watcher) => store.watch(watcher),
});

/** @type {(store: Store, editor: HTMLElement, leaving: AbortSignal) => HTMLElement} */
export function editorFrame(store, editor, leaving) {
  const name = element("input", { class: "name", "aria-label": "Project name", autocomplete: "off", maxlength: 120 });
  name.oninput = () => store.edit({ name: name.value }, "project name");
  const heading = element("h1", { class: "unseen" });
  const state = element("span", { id: "saved" });
  const undo = button("Undo", () => store.undo(), { class: "quiet" });
  const redo = button("Redo", () => store.redo(), { class: "quiet" });

  let shownAt = location.hash;
  store.watch(() => {
    show(name, store.draft.name);
    name.placeholder = heading.textContent = nameOf(store.project);
    document.title = `${nameOf(store.project)} · Cluesmith`;
    [undo.disabled, redo.disabled] = [!store.earlier.length, !store.later.length];
    if (store.hasFailed) state.textContent = "Not saved";
    else if (!store.isSaved) state.textContent = "Saving…";
    else state.textContent = store.stamp ? "Saved in this browser" : "Saves as you type";
    state.className = store.hasFailed ? "error" : "";
    const address = `#${store.project.sort}/${store.id}`;
    // Unless the author is already on the way elsewhere.
    if (address !== shownAt && location.hash === shownAt) history.replaceState(null, "", address);
    shownAt = address;
  });

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const key = (event.ctrlKey || event.metaKey) && !event.altKey && event.key.toLowerCase();
    if ((key !== "z" && key !== "y") || document.querySelector("dialog")) return;
    event.preventDefault();
    if (key === "y" || event.shiftKey) store.redo();
    else store.undo();
  }
  addEventListener("keydown", onKey, { signal: leaving });

  const save = button("Save as a file", () => saveAsFile(store.project), { class: "quiet" });
  return box("editor", heading, box("bar", name, state, box("buttons", undo, redo, save)), editor);
}
