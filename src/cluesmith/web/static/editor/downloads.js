// Downloads wait their turn, and the project remembers what each one gave.

import { button, element, paragraph } from "../dom.js";
import { saveFile } from "../files.js";
import { nameOf } from "../projects/format.js";
import { request } from "../service.js";
import { say, sayWhy, slowly } from "../status.js";
import { jobFor } from "./preview.js";

/**
 * @import { Draft } from "../projects/format.js"
 * @import { Store } from "../projects/store.js"
 * @import { Download } from "../service.js"
 */

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let waiting = 0;

// With only these of a hunt's files, nobody can have printed its new cards.
const WITHOUT_CARDS = ["staff.pdf", "players.pdf", "scores.xlsx", "hunt.xlsx"];

/**
 * Returns the number of the revision.
 * @type {(store: Store, draft: Draft, file: string, want: string) => Promise<number>}
 */
async function remember(store, draft, file, want) {
  const { revisions } = store.project;
  // A hunt says which revision it is, as its pages carry that number.
  const number =
    JSON.parse(file).revision ??
    revisions.find((each) => each.file === file)?.number ??
    Math.max(0, ...revisions.map((each) => each.number)) + 1;
  const others = revisions.filter((each) => each.number !== number);
  const all = [...others, { number, time: Date.now(), draft, file }].sort((one, other) => one.number - other.number);
  // Without this, a browser that is short of space may clear the database by itself.
  navigator.storage?.persist?.();
  const printed = (WITHOUT_CARDS.includes(want) && store.project.printed) || number;
  await store.update({ revisions: all, printed });
  return number;
}

/** @type {(store: Store, draft: Draft, want: string, signal: AbortSignal) => Promise<void>} */
async function fetchFile(store, draft, want, signal) {
  const { sort } = store.project;
  const jobs = [jobFor(store, draft, { want }), jobFor(store, { ...draft, variants: "" }, { want: `${sort}.json` })];
  const [response, record] = await Promise.all(jobs.map((job) => request(`${sort}/download`, job, signal)));
  const number = await remember(store, draft, await record.text(), want);
  const name = response.headers.get("Content-Disposition").match(/filename="(.+)"/)[1];
  // A single puzzle's file is passed on to players, and its project's name may be the answer.
  saveFile(sort === "puzzle" ? name : `${nameOf(store.project)} ${number} - ${name}`, await response.blob());
  const warnings = JSON.parse(response.headers.get("Cluesmith-Warnings") ?? "[]");
  // Those that the result already shows need not be said again.
  const news = warnings.filter((/** @type {string} */ each) => !document.body.textContent.includes(each));
  if (news.length) say(news);
}

/**
 * The file is of the project as it is at the click, whatever is typed while it waits.
 * @type {(store: Store, download: Download) => Promise<void>}
 */
async function download(store, { file, label }) {
  const { draft } = store;
  waiting++;
  await slowly(`Making “${label}”…`, (signal) => {
    const turn = queue.then(() => fetchFile(store, draft, file, signal));
    queue = turn.catch(() => {});
    return turn;
  }).catch(sayWhy);
  waiting--;
}

/** @type {(store: Store, download: Download, isMain?: boolean) => HTMLButtonElement} */
export function downloadButton(store, wanted, isMain = false) {
  const made = button(`${wanted.label} `, () => download(store, wanted), { class: isMain && "primary" });
  made.append(element("small", {}, wanted.file.split(".")[1].toUpperCase()));
  return made;
}

/**
 * Each file beside what it is for. The first is the one that most authors want.
 * @type {(store: Store, files: (Download & { about: string })[]) => HTMLElement}
 */
export function fileList(store, files) {
  const items = files.map((each, at) => element("li", {}, downloadButton(store, each, !at), paragraph("", each.about)));
  return element("ul", { class: "files" }, ...items);
}

addEventListener("beforeunload", (event) => waiting && event.preventDefault());
