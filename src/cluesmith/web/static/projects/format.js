// What a project holds, in the browser's database and in its file. docs/web.md describes it for users.

import { saveFile } from "../files.js";

/**
 * @typedef {"puzzle" | "hunt" | "room" | "worksheet"} Sort
 * @typedef {{ name: string, header?: string }} Column What it holds, and its header in the file that it came from.
 * @typedef {{ id: number, name: string, route?: string[], locale?: string }} Team
 * @typedef {Pick<Draft, "columns" | "rows">} Table
 *
 * @typedef {object} Draft All that the author has typed. It is never changed, only replaced.
 * @property {string} name
 * @property {Record<string, string>} options
 * @property {string} [kind] Of a puzzle, as are the next four.
 * @property {string} [message]
 * @property {string} [variants]
 * @property {boolean} [combine]
 * @property {object | null} [saved]
 * @property {Column[]} [columns] Of all others, as are the next two.
 * @property {string[][]} [rows]
 * @property {Record<string, string>} [pictures]
 * @property {boolean} [hasFinish] Whether a hunt's last row was chosen as its finish.
 * @property {Team[]} [teams]
 * @property {number} [lastTeam] The highest id that a team has had.
 *
 * @typedef {Partial<Draft>} Changes
 * @typedef {{ number: number, time: number, draft: Draft, file: string, isOpened?: boolean }} Revision
 *
 * @typedef {object} Project
 * @property {"project"} type
 * @property {number} format
 * @property {Sort} sort
 * @property {Draft} draft
 * @property {Revision[]} revisions Each state that was downloaded, with the saved file of what it gave.
 * @property {number} printed The number of the revision that changes start from, or 0.
 * @property {boolean} [isDeleted] It then waits on the home page, to be restored or erased.
 * @property {string} secret The keys of a hunt's QR codes come from it.
 */

/**
 * The first takes format 1 to 2, and so on.
 * @type {((project: any) => Project)[]}
 */
const MIGRATIONS = [];
const FORMAT = MIGRATIONS.length + 1;

/** @type {(bytes: number) => string} */
export const randomHex = (bytes) =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, "0")).join("");

/** @type {(columns: Column[]) => Table & { pictures: {} }} */
const emptyTable = (columns) => ({ columns, rows: [1, 2, 3, 4].map(() => columns.map(() => "")), pictures: {} });

/** @type {Record<Sort, Changes>} */
const EMPTY = {
  puzzle: { kind: "elements", message: "", variants: "", combine: true, saved: null },
  hunt: {
    ...emptyTable(["site", "message", "hint", "kind"].map((name) => ({ name }))),
    hasFinish: false,
    teams: [{ id: 1, name: "" }],
    lastTeam: 1,
  },
  room: emptyTable(["station", "combination", "needs", "inside", "kind"].map((name) => ({ name }))),
  worksheet: emptyTable([{ name: "message", header: "answer" }, { name: "prompt" }, { name: "kind" }]),
};

/** @type {(sort: Sort, draft: Changes) => Project} */
export const newProject = (sort, draft) => ({
  type: "project",
  format: FORMAT,
  sort,
  draft: { name: "", options: {}, ...EMPTY[sort], ...draft },
  revisions: [],
  printed: 0,
  secret: randomHex(32),
});

/** @type {(project: Pick<Project, "sort" | "draft">) => string} */
export const nameOf = ({ sort, draft }) => draft.name.trim() || draft.options.title?.trim() || `Untitled ${sort}`;

/** @type {(project: Project) => Project} */
export const copyOf = (project) => ({ ...project, draft: { ...project.draft, name: `${nameOf(project)} (copy)` } });

/** @type {(values: unknown) => boolean} */
const areTexts = (values) => Object.values(values).every((each) => typeof each === "string");

/** @type {(draft: Draft, sort: Sort) => boolean} */
function isWhole(draft, sort) {
  const { name, options, kind, message, variants, columns, rows, pictures, teams, lastTeam } = draft;
  if (!areTexts([name]) || !areTexts(options)) return false;
  if (sort === "puzzle") return areTexts([kind, message, variants]);
  return (
    areTexts(pictures) &&
    columns.every((column) => areTexts([column.name, column.header ?? ""])) &&
    rows.every((row) => row.length === columns.length && areTexts(row)) &&
    (sort !== "hunt" || teams.every((team) => team.id <= lastTeam && areTexts([team.name, team.locale ?? ""])))
  );
}

/**
 * A project from the database or from a file, checked and brought up to the present format.
 * @param {any} data
 * @returns {Project}
 */
export function upToDate(data) {
  if (data.format > FORMAT)
    throw new Error(`The project has the newer format ${data.format}, and this Cluesmith reads ${FORMAT}: upgrade it.`);
  try {
    /** @type {Project} */
    const project = MIGRATIONS.slice(data.format - 1).reduce((older, migrate) => migrate(older), data);
    const { sort, draft, revisions, secret } = project;
    const isSound = revisions.every((each) => isWhole(each.draft, sort) && JSON.parse(each.file) && each.number > 0);
    if (sort in EMPTY && isWhole(draft, sort) && isSound && /^[0-9a-f]{64}$/.test(secret))
      return { ...project, format: FORMAT };
  } catch {
    // A part is missing, which is the same fault as one of the wrong shape.
  }
  throw new Error("The project is damaged: undo any edits to its file, or open another copy.");
}

/** @param {Project} project */
export function saveAsFile(project) {
  saveFile(`${nameOf(project)}.cluesmith.json`, new Blob([JSON.stringify(project)], { type: "application/json" }));
}
