// The controls in a table: one above each column, and one in each cell.

import { element } from "../dom.js";
import { pictureChooser } from "../fields.js";
import { havingColumns, isFree, withoutColumn } from "./rows.js";

/**
 * @import { Changes } from "../projects/format.js"
 * @import { Store } from "../projects/store.js"
 * @import { Field } from "../service.js"
 *
 * @typedef {object} Editing
 * @property {Store} store
 * @property {Field[]} choices What a column can hold.
 * @property {(changes: Changes, place: string) => void} type An edit that the controls already show.
 */

const REMOVE = "-";

/**
 * Without its language.
 * @type {(name: string) => string}
 */
const plainName = (name) => name.replace(/_[a-z]{2}$/, "");

/** @type {(editing: Editing, across: number) => HTMLElement} */
export function header({ store, choices }, across) {
  const column = store.draft.columns[across];
  const free = choices.filter((field) => field.name === column.name || isFree(store.draft, field));
  const list = element(
    "select",
    { "aria-label": `What column ${across + 1} holds`, "data-place": `column ${across}`, value: column.name },
    new Option(column.header && !column.name ? `“${column.header}” is…` : "Not used", ""),
    ...free.map(({ name, label }) => new Option(label, name)),
    new Option("Remove this column", REMOVE),
  );
  list.onchange = () => {
    // Its old header is forgotten, or the server would go by that.
    const columns = store.draft.columns.with(across, { name: list.value });
    store.edit(list.value === REMOVE ? withoutColumn(store.draft, across) : { columns });
  };
  return element("th", { scope: "col", class: `holds-${plainName(column.name)}` }, list);
}

/** @type {(store: Store, down: number, across: number, text: string) => string[][]} */
const rowsWith = ({ draft }, down, across, text) => draft.rows.with(down, draft.rows[down].with(across, text));

/** @type {(store: Store, down: number, across: number, label: string) => [HTMLElement, HTMLElement]} */
function pictureCell(store, down, across, label) {
  const { root, pick, display } = pictureChooser(label, "picture", (dataUrl, fileName) => {
    const isTaken = fileName in store.draft.pictures && store.draft.pictures[fileName] !== dataUrl;
    const name = isTaken ? `${Date.now()} ${fileName}` : fileName;
    const rows = rowsWith(store, down, across, name);
    const used = Object.entries({ ...store.draft.pictures, [name]: dataUrl }).filter(
      ([each]) => each && rows.flat().includes(each),
    );
    store.edit({ rows, pictures: Object.fromEntries(used) });
  });
  const name = store.draft.rows[down][across];
  display(Object.hasOwn(store.draft.pictures, name) ? store.draft.pictures[name] : "", Boolean(name));
  return [root, pick];
}

/** @type {(store: Store, down: number, across: number, choices: [string, string][]) => HTMLElement} */
function choiceCell(store, down, across, choices) {
  const text = store.draft.rows[down][across];
  const value = choices.find(([each]) => each === text.trim().toLowerCase())?.[0] ?? text;
  // A value that is none of the choices stays, to be shown as the mistake that it is.
  const options = new Map(
    [...choices, ...(choices.some(([each]) => each === value) ? [] : [[value, value]])].map(([each, label]) => [
      each,
      label,
    ]),
  );
  const list = element("select", { value }, ...[...options].map(([each, label]) => new Option(label, each)));
  list.onchange = () => {
    const table = { columns: store.draft.columns, rows: rowsWith(store, down, across, list.value) };
    store.edit(
      list.value === "plain" && store.project.sort === "hunt" ? havingColumns(table, ["solution", "picture"]) : table,
    );
  };
  return list;
}

/** @type {(editing: Editing, down: number, across: number) => HTMLElement} */
export function cell({ store, choices, type }, down, across) {
  const { name } = store.draft.columns[across];
  const field = choices.find((each) => each.name === name) ?? { name, label: `Column ${across + 1}`, choices: [] };
  const label = `${field.label}, row ${down + 1}`;
  const place = `${down} ${across}`;
  /** @type {HTMLElement} */
  let control;
  /** @type {HTMLElement} */
  let around;
  if (name === "picture") [around, control] = pictureCell(store, down, across, label);
  else if (field.choices.length) control = choiceCell(store, down, across, field.choices);
  else {
    const text = element("textarea", {
      rows: 1,
      value: store.draft.rows[down][across],
      placeholder: (!down && field.placeholder) || " ",
    });
    text.oninput = () => type({ rows: rowsWith(store, down, across, text.value) }, place);
    control = text;
  }
  control.ariaLabel ??= label;
  control.dataset.place = place;
  control.setAttribute("aria-describedby", `mistake-${down}-${across}`);
  const mistake = element("p", { class: "error", id: `mistake-${down}-${across}` });
  return element("td", { class: `holds-${plainName(name)}`, "data-label": field.label }, around ?? control, mistake);
}
