// An open project. Every edit goes through its store, which can undo it and saves it at once.

import { box, button, byId, fill, paragraph } from "../dom.js";
import { say, withdrawOffers } from "../status.js";
import { erase, read, write } from "./database.js";
import { copyOf, nameOf, randomHex, saveAsFile } from "./format.js";

/** @import { Changes, Draft, Project } from "./format.js" */

const UNDO_STEPS = 500;
// Typing in one field is one step, until it pauses for this many milliseconds.
const PAUSE = 1500;
const RETRY = 5000;

/**
 * By id. They outlive their editors, so that a download can finish and Undo still works.
 * @type {Map<string, Store>}
 */
const stores = new Map();
const otherTabs = new BroadcastChannel("cluesmith");

export class Store {
  /** @type {Draft[]} */
  earlier = [];
  /** @type {Draft[]} */
  later = [];
  /** @type {Set<() => void>} */
  watchers = new Set();
  lastEdit = { place: "", time: 0 };
  /** @type {Promise<void>} */
  saving = Promise.resolve();
  hasFailed = false;
  isErased = false;

  /** @param {Project} project */
  constructor(project, id = randomHex(8), stamp = "") {
    this.project = project;
    // A new project counts as saved, so that one which is never touched leaves nothing behind.
    this.saved = project;
    this.id = id;
    this.stamp = stamp;
    stores.set(id, this);
  }

  get draft() {
    return this.project.draft;
  }

  get printed() {
    return this.project.revisions.find((revision) => revision.number === this.project.printed);
  }

  get isSaved() {
    return this.saved === this.project;
  }

  /** @param {() => void} watcher It is called now, and after every change. */
  watch(watcher) {
    this.watchers.add(watcher);
    watcher();
  }

  tell() {
    for (const watcher of this.watchers) watcher();
  }

  /**
   * @param {Changes} changes
   * @param {string} place The field that is being typed in, if any.
   */
  edit(changes, place = "") {
    const goesOn = place && place === this.lastEdit.place && Date.now() - this.lastEdit.time < PAUSE;
    if (!goesOn) this.earlier = [...this.earlier.slice(-UNDO_STEPS), this.draft];
    this.later = [];
    this.lastEdit = { place, time: Date.now() };
    withdrawOffers();
    // Work that goes on in another tab brings a deleted project back.
    return this.update({ draft: { ...this.draft, ...changes }, isDeleted: false });
  }

  undo() {
    this.step(this.earlier, this.later);
  }

  redo() {
    this.step(this.later, this.earlier);
  }

  /** @type {(from: Draft[], to: Draft[]) => void} */
  step(from, to) {
    if (!from.length) return;
    to.push(this.draft);
    this.lastEdit.place = "";
    this.update({ draft: from.pop() });
  }

  /**
   * It settles once the project is saved, or the author has been told that it is not.
   * @param {Partial<Project>} changes
   */
  update(changes = {}) {
    this.project = { ...this.project, ...changes };
    this.saving = this.saving.then(() => this.save());
    this.tell();
    return this.saving;
  }

  async save() {
    if (this.isSaved || this.isErased) return;
    const { project } = this;
    const stamps = { before: this.stamp, after: randomHex(8) };
    try {
      if (!(await write(this.id, project, stamps, project.revisions !== this.saved.revisions))) return this.branchOff();
      [this.saved, this.stamp, this.hasFailed] = [project, stamps.after, false];
      otherTabs.postMessage(this.id);
    } catch {
      if (!this.hasFailed) this.retrying = setInterval(() => this.update(), RETRY);
      this.hasFailed = true;
    }
    if (!this.hasFailed) clearInterval(this.retrying);
    showFailures();
    this.tell();
  }

  /** Two tabs changed it at once. Both keep their work. */
  branchOff() {
    stores.delete(this.id);
    say([`“${nameOf(this.project)}” was changed in another tab too. Your changes here are saved as a copy of it.`]);
    this.id = randomHex(8);
    stores.set(this.id, this);
    this.update(copyOf(this.project));
  }

  /** Takes over what another tab has saved. */
  async catchUp() {
    const found = await read(this.id);
    if (!this.isSaved || found?.stamp === this.stamp) return;
    this.stamp = found?.stamp ?? "";
    this.project = this.saved = found?.project ?? this.project;
    // Undoing from here would take back the other tab's work as well.
    [this.earlier, this.later, this.lastEdit.place] = [[], [], ""];
    this.tell();
  }

  /** For good. */
  async erase() {
    await this.saving;
    await erase(this.id);
    this.isErased = true;
    otherTabs.postMessage(this.id);
  }
}

/** @type {(id: string) => Promise<Store | null>} */
export async function storeOf(id) {
  if (stores.has(id)) return stores.get(id).isErased ? null : stores.get(id);
  const found = await read(id);
  return stores.get(id) ?? (found && new Store(found.project, id, found.stamp));
}

/** @type {() => Promise<unknown>} */
export const allSaved = () => Promise.all([...stores.values()].map((store) => store.saving));

export function stopWatching() {
  for (const store of stores.values()) store.watchers.clear();
}

function showFailures() {
  const lines = [...stores.values()]
    .filter((store) => store.hasFailed && !store.isErased)
    .map((store) => {
      const words = `“${nameOf(store.project)}” is not saved: this browser’s storage is full or turned off.`;
      return box(
        "line failed",
        paragraph("", words),
        button("Save it as a file", () => saveAsFile(store.project)),
      );
    });
  // The same words are not announced again at every keystroke.
  if (lines.map((line) => line.textContent).join("") !== byId("unsaved").textContent) fill(byId("unsaved"), ...lines);
}

otherTabs.onmessage = async ({ data: id }) => {
  await stores.get(id)?.catchUp();
  dispatchEvent(new Event("projectschanged"));
};

addEventListener("beforeunload", (event) => {
  if ([...stores.values()].some((store) => !store.isSaved && !store.isErased)) event.preventDefault();
});
