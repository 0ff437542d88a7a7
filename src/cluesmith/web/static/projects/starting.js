// Starting a project: from nothing, from an example, or from a file.

import { button, element, paragraph } from "../dom.js";
import { dataUrlOf } from "../files.js";
import { call, Refusal, setup } from "../service.js";
import { ask, askForText, say, slowly } from "../status.js";
import { takeCells } from "../table/taking.js";
import { offerToSolve } from "../tools/solve.js";
import { newProject, upToDate } from "./format.js";
import { Store } from "./store.js";

/** @import { Changes, Project, Sort } from "./format.js" */

const LETTER_REGIONS = "US CA MX PH PR CL CO CR DO GT NI PA SV VE".split(" ");
const FILE_MEGABYTES = 22;

/** The language and the paper that suit this browser. */
export function localOptions() {
  const locales = setup.fields.hunt.find((field) => field.name === "locale").choices.map(([code]) => code);
  const wanted = navigator.languages.map((tag) => new Intl.Locale(tag));
  const locale = wanted.map((each) => each.language).find((code) => locales.includes(code)) ?? "en";
  return { locale, paper: LETTER_REGIONS.includes(wanted[0]?.region) ? "letter" : "a4" };
}

/** @param {Store} store */
export function goTo(store) {
  location.hash = `${store.project.sort}/${store.id}`;
}

/** @type {(sort: Sort, draft?: Changes) => Store} */
export const freshStore = (sort, draft = {}) =>
  new Store(newProject(sort, { ...draft, options: { ...localOptions(), ...draft.options } }));

/**
 * Each starts a project of its own, so that nothing of an example is ever left in the author's.
 * @param {Sort} sort
 */
export function exampleLinks(sort) {
  const links = setup.examples
    .filter((example) => example.sort === sort)
    .map(({ draft }) => {
      // Their messages are English.
      const start = () => goTo(freshStore(sort, { ...draft, options: { locale: "en", ...draft.options } }));
      return button(draft.name, start, { class: "link" });
    });
  return paragraph("examples", element("span", {}, "Or try an example:"), ...links);
}

/** @param {Project} project */
export function keepAndGoTo(project) {
  const store = new Store(project);
  store.update();
  goTo(store);
}

/**
 * What the server makes of a file, after asking for anything that it must be told. Null if the author gives up.
 * @param {string} route
 * @param {File} file
 * @param {{ sort?: Sort | null, options: Record<string, string> }} about
 */
export async function readByServer(route, file, about) {
  const upload = { ...about, file: await dataUrlOf(file, FILE_MEGABYTES) };
  while (true) {
    try {
      return await slowly(`Reading ${file.name}…`, (signal) => call(route, upload, signal));
    } catch (error) {
      const field = error instanceof Refusal && setup.fields.reading.find(({ name }) => name === error.field);
      if (!field) throw error;
      const text = await askForText(/** @type {Error} */ (error).message, field.label, "", "Open");
      if (text === null) return null;
      about.options[field.name] = text;
    }
  }
}

/**
 * @param {File} file
 * @param {Sort | null} sort
 */
export async function contentsOf(file, sort) {
  const options = /** @type {Record<string, string>} */ ({}),
    reply = await readByServer("open", file, { sort, options });
  if (!reply || reply.sort) return reply;
  const detail = "A hunt has a site and a message in each row. A worksheet has a word, and perhaps a prompt.";
  const answer = await ask(`What is ${file.name} for?`, detail, ["A hunt", "A worksheet"]);
  return answer ? readByServer("open", file, { sort: answer === "A hunt" ? "hunt" : "worksheet", options }) : null;
}

/** @param {File} file */
async function projectIn(file) {
  // Our own files are UTF-8, and the server has the words for any other.
  const data = await new Response(file).json().catch(() => ({}));
  return data?.type === "project" ? upToDate(data) : null;
}

/**
 * It always makes a new project, so that nothing is overwritten.
 * @param {File} file
 */
export async function openFile(file) {
  const project = await projectIn(file);
  if (project) return keepAndGoTo(project);
  const reply = await contentsOf(file, null);
  if (!reply) return;
  if (reply.sort === "picture") return offerToSolve(file);
  const name = file.name.replace(/\.\w+$/, "");
  if (reply.draft) {
    const opened = newProject(reply.sort, { ...reply.draft, name, ...(reply.sort === "hunt" && { hasFinish: true }) });
    const number = JSON.parse(reply.file).revision ?? 1;
    const revision = { number, time: Date.now(), draft: opened.draft, file: reply.file, isOpened: true };
    keepAndGoTo({ ...opened, revisions: [revision], printed: number });
  } else {
    const store = freshStore(reply.sort, { name, ...reply.settings });
    if (!(await takeCells(store, reply, { isFile: true }))) return;
    goTo(store);
  }
  say(reply.remarks);
}
