// Taking cells from the clipboard or a file into a table. Nothing is dropped or replaced without asking.

import { counted } from "../dom.js";
import { ask, say } from "../status.js";
import { havingColumns, isFilled, withCells, withRows } from "./rows.js";

/**
 * @import { Changes, Table } from "../projects/format.js"
 * @import { Store } from "../projects/store.js"
 *
 * @typedef {object} Cells What the server read. If it has both, the author says whether the first line is a header.
 * @property {Table | null} table
 * @property {string[][] | null} cells
 */

const ADD = "Add as new rows";
const ONE_CELL = "Put it all in one cell";

/** @type {(store: Store, table: Table, isFile: boolean) => Promise<Changes | null>} */
async function fromTable(store, table, isFile) {
  const filled = store.draft.rows.filter(isFilled).length;
  const detail = `The table has ${counted(filled, "row")}, and you are bringing ${table.rows.length}.`;
  const answer = filled ? await ask("Keep the rows that you have?", detail, [ADD, "Replace my rows"]) : "Replace";
  if (!answer) return null;
  if (answer === ADD) return withRows(store.draft, table);
  // In a sheet, the last row is the finish.
  return { ...havingColumns(table, ["kind"]), hasFinish: isFile };
}

/** @type {(store: Store, cells: string[][], top: number, left: number) => Promise<Changes | null>} */
async function fromCells(store, cells, top, left) {
  const isColumn = cells[0].length === 1;
  const covered = store.draft.rows
    .slice(top, top + cells.length)
    .flatMap((row) => row.slice(left, left + cells[0].length));
  const count = covered.filter((text) => text.trim()).length;
  if (!count) return withCells(store.draft, top, left, cells);
  const detail = `Pasting here would write over ${counted(count, "cell")} that you have filled in.`;
  const answer = await ask("Keep what you have typed?", detail, [
    ADD,
    "Write over it",
    ...(isColumn ? [ONE_CELL] : []),
  ]);
  if (!answer) return null;
  if (answer === ONE_CELL) return inOneCell(store, cells, top, left);
  if (answer !== ADD) return withCells(store.draft, top, left, cells);
  const { columns, rows } = withCells({ ...store.draft, rows: [] }, 0, left, cells);
  return withRows(store.draft, { columns, rows });
}

/** @type {(store: Store, cells: string[][], top: number, left: number) => Changes} */
const inOneCell = (store, cells, top, left) => withCells(store.draft, top, left, [[cells.flat().join("\n")]]);

/**
 * False if the author cancels.
 * @param {Store} store
 * @param {Cells} read
 * @param {{ top?: number, left?: number, isFile?: boolean }} place
 */
export async function takeCells(store, { table, cells }, { top = 0, left = 0, isFile = false }) {
  let hasHeader = !cells;
  if (table && cells) {
    const first = cells[0]
      .filter(Boolean)
      .slice(0, 4)
      .map((text) => `“${text.slice(0, 40)}”`);
    const answer = await ask("Does the first line hold headings?", `It says ${first.join(", ")}.`, [
      "Yes, headings",
      "No, it is a row",
    ]);
    if (!answer) return false;
    hasHeader = answer.startsWith("Yes");
  }
  const changes = await (hasHeader ? fromTable(store, table, isFile) : fromCells(store, cells, top, left));
  if (!changes) return false;
  const before = store.draft;
  store.edit(changes);
  const { draft } = store;
  // The lines of a riddle look just like a column.
  if (
    !hasHeader &&
    !isFile &&
    cells[0].length === 1 &&
    !before.rows[top][left].trim() &&
    draft.rows[top][left] === cells[0][0]
  ) {
    const join = () => {
      if (store.draft !== draft) return;
      store.undo();
      store.edit(inOneCell(store, cells, top, left));
    };
    say([`Pasted ${counted(cells.length, "line")}, one to a row.`], { [ONE_CELL]: join });
  }
  return true;
}
