// Changes to the rows and columns of a table. Each takes a draft, and returns what is to change in it.

/** @import { Changes, Column, Draft, Table } from "../projects/format.js" */

// The columns that describe a site. All others describe the message.
const ABOUT_THE_SITE = ["site", "coordinates", "latitude", "longitude", "address", "notes"];

/** @type {(row: string[]) => boolean} */
export const isFilled = (row) => row.some((text) => text.trim());

/** @type {(table: Table) => string[]} */
const blankRow = ({ columns }) => columns.map(() => "");

/** @type {(table: Table, name: string) => number} */
export const columnNumber = ({ columns }, name) => columns.findIndex((column) => column.name === name);

/**
 * As hunt/games decides it.
 * @type {(draft: Draft) => boolean}
 */
export function isPacket(draft) {
  /** @type {(name: string) => boolean} */
  const isUsed = (name) => draft.rows.some((row) => row[columnNumber(draft, name)]?.trim());
  return draft.options.game ? draft.options.game === "packet" : ["site", "question", "answer"].every(isUsed);
}

/**
 * The languages that teams play in, besides the hunt's own.
 * @type {(draft: Draft) => string[]}
 */
export const otherLocales = ({ teams = [], options }) =>
  [...new Set(teams.map((team) => team.locale))].filter((code) => code && code !== (options.locale || "en"));

/**
 * Whether a column can be added, or a present one be changed to hold this.
 * @type {(draft: Draft, field: import("../service.js").Field) => boolean}
 */
export const isFree = (draft, { name, locale }) =>
  (!locale || otherLocales(draft).includes(locale)) &&
  (/^hint(_\w\w\w?)?$/.test(name) || columnNumber(draft, name) < 0);

/** @type {(draft: Draft) => boolean} */
export const hasFinish = (draft) => Boolean(draft.hasFinish) && !isPacket(draft) && isFilled(draft.rows.at(-1) ?? []);

/**
 * Whether each row's message is found at its site, and leads to the next row's. The first row is then the start.
 * @type {(draft: Draft) => boolean}
 */
export const leadsOnward = (draft) => draft.options.hidden_here === "yes";

/**
 * Rearranges the sites, each together with the message that leads to it, in whichever row that stands.
 * @param {Draft} draft
 * @param {number} at The row that it is about.
 * @param {(sites: string[][], at: number) => string[][]} change
 */
function rearranged(draft, at, change) {
  if (!leadsOnward(draft) || !isFilled(draft.rows[at])) return change(draft.rows, at);
  /** @type {(site: string[], message: string[]) => string[]} */
  const joined = (site, message) =>
    draft.columns.map(({ name }, n) => (ABOUT_THE_SITE.includes(name.split("_")[0]) ? site : message)[n]);
  const rows = draft.rows.filter(isFilled);
  const sites = rows.slice(1).map((row, n) => joined(row, rows[n]));
  // The start keeps its place, and so does the closing message.
  const changed = [rows[0], ...change(sites, rows.indexOf(draft.rows[at]) - 1), rows.at(-1)];
  return changed.slice(0, -1).map((row, n) => joined(row, changed[n + 1]));
}

/** @type {(draft: Draft, at: number) => boolean} */
export const isStart = (draft, at) => leadsOnward(draft) && at === draft.rows.findIndex(isFilled);

/** @type {(draft: Draft, at: number) => boolean} */
export const isFinish = (draft, at) => hasFinish(draft) && at === draft.rows.length - 1;

/** @type {(draft: Draft, at: number) => Changes} */
export const withoutRow = (draft, at) => ({
  rows: rearranged(draft, at, (rows, n) => rows.toSpliced(n, 1)),
  hasFinish: hasFinish(draft) && !isFinish(draft, at),
});

/** @type {(draft: Draft, at: number, by: number) => boolean} */
export const canMove = (draft, at, by) =>
  [at, at + by].every((n) => draft.rows[n] && !isStart(draft, n) && !isFinish(draft, n));

/** @type {(draft: Draft, at: number, by: number) => Changes} */
export const withRowMoved = (draft, at, by) => ({
  rows: rearranged(draft, at, (rows, n) => rows.toSpliced(n, 1).toSpliced(Math.max(n + by, 0), 0, rows[n])),
});

/** @type {(draft: Draft, at: number) => Changes} */
export const withFinish = (draft, at) => ({
  rows: rearranged(draft, at, (rows, n) => [...rows.toSpliced(n, 1).filter(isFilled), rows[n]]),
  hasFinish: true,
});

/**
 * A new row goes before the finish.
 * @type {(draft: Draft) => Changes}
 */
export function withNewRow(draft) {
  const last = draft.rows.length - 1;
  if (!hasFinish(draft) || isStart(draft, last)) return { rows: [...draft.rows, blankRow(draft)], hasFinish: false };
  return { rows: rearranged(draft, last, (rows, n) => rows.toSpliced(n, 0, blankRow(draft))) };
}

/** @type {(table: Table, added: Column[]) => Table} */
export const withColumns = ({ columns, rows }, added) => ({
  columns: [...columns, ...added],
  rows: rows.map((row) => [...row, ...added.map(() => "")]),
});

/** @type {(table: Table, names: string[]) => Table} */
export const havingColumns = (table, names) =>
  withColumns(
    table,
    names.filter((name) => columnNumber(table, name) < 0).map((name) => ({ name })),
  );

const TRANSLATED = ["message", "question", "answer", "hint", "title", "flavor", "caption", "solution", "text", "words"];

/**
 * With a column in this language for each that needs one.
 * @type {(table: Table, locale: string) => Table}
 */
export function withTranslations(table, locale) {
  const needed = table.columns.filter(
    ({ name }, at) => name === "message" || (TRANSLATED.includes(name) && table.rows.some((row) => row[at].trim())),
  );
  const lacking = needed
    .map(({ name }) => ({ name: `${name}_${locale}` }))
    .filter(({ name }) => columnNumber(table, name) < 0);
  return withColumns(table, lacking);
}

/** @type {(table: Table, at: number) => Table} */
export const withoutColumn = ({ columns, rows }, at) => ({
  columns: columns.toSpliced(at, 1),
  rows: rows.map((row) => row.toSpliced(at, 1)),
});

/**
 * With these cells written from one place onwards. The table grows to hold them.
 * @type {(draft: Draft, top: number, left: number, cells: string[][]) => Changes}
 */
export function withCells(draft, top, left, cells) {
  const lacking = Math.max(left + cells[0].length - draft.columns.length, 0);
  const table = withColumns(
    draft,
    Array.from({ length: lacking }, () => ({ name: "" })),
  );
  const rows = Array.from({ length: Math.max(table.rows.length, top + cells.length) }, (_, at) => {
    const row = table.rows[at] ?? blankRow(table);
    return cells[at - top] ? row.toSpliced(left, cells[0].length, ...cells[at - top]) : row;
  });
  return { columns: table.columns, rows, hasFinish: draft.hasFinish && rows.length === table.rows.length };
}

/**
 * With another table's rows after its own, each cell under the column that holds the same.
 * @type {(draft: Draft, added: Table) => Changes}
 */
export function withRows(draft, added) {
  /** @type {Table} */
  let table = { columns: draft.columns, rows: draft.rows.filter(isFilled) };
  /** @type {number[]} */
  const places = [];
  for (const column of added.columns) {
    const same = table.columns.findIndex(({ name }, at) => name === column.name && !places.includes(at));
    places.push(same < 0 ? table.columns.length : same);
    if (same < 0) table = withColumns(table, [column]);
  }
  const rows = added.rows.map((row) => table.columns.map((_, at) => row[places.indexOf(at)] ?? ""));
  const keepsFinish = hasFinish(draft) && !leadsOnward(draft);
  const at = table.rows.length - Number(keepsFinish);
  return { columns: table.columns, rows: table.rows.toSpliced(at, 0, ...rows), hasFinish: keepsFinish };
}
