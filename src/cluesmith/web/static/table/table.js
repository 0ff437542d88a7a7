// The table of a hunt's sites or a worksheet's questions.

import { all, box, button, element, fill } from "../dom.js";
import { chooseFile } from "../files.js";
import { contentsOf } from "../projects/starting.js";
import { call, setup } from "../service.js";
import { say, sayWhy } from "../status.js";
import { cell, header } from "./cells.js";
import {
  canMove,
  columnNumber,
  hasFinish,
  isFilled,
  isFinish,
  isFree,
  isPacket,
  isStart,
  leadsOnward,
  withColumns,
  withNewRow,
  withoutRow,
  withRowMoved,
} from "./rows.js";
import { takeCells } from "./taking.js";

/**
 * @import { Problem } from "../editor/preview.js"
 * @import { Changes } from "../projects/format.js"
 * @import { Store } from "../projects/store.js"
 * @import { Field, Refusal } from "../service.js"
 */

export class TableEditor {
  root = element("div", { class: "table", role: "group", "aria-label": "The rows", tabindex: "-1" });
  isTyping = false;
  /** @type {unknown[]} */
  drawn = [];

  /**
   * @param {Store} store
   * @param {Record<string, Partial<Field>>} wording What this editor calls some columns.
   */
  constructor(store, wording) {
    this.store = store;
    this.choices = setup.columns[store.project.sort].map((field) => ({ ...field, ...wording[field.name] }));
    this.root.onpaste = (event) => this.paste(event).catch(sayWhy);
    store.watch(() => {
      const { columns, rows } = store.draft;
      const now = [columns, rows, leadsOnward(store.draft), store.draft.hasFinish, isPacket(store.draft)];
      if (!this.isTyping && now.some((part, at) => part !== this.drawn[at])) this.draw();
      this.drawn = now;
    });
  }

  /** @type {(changes: Changes, place: string) => void} */
  type = (changes, place) => {
    this.isTyping = true;
    this.store.edit(changes, place);
    this.isTyping = false;
  };

  /** @type {(place: string) => HTMLElement | null} */
  at(place) {
    return this.root.querySelector(`[data-place="${place}"]`);
  }

  draw() {
    const { columns, rows } = this.store.draft;
    const focused =
      this.root.contains(document.activeElement) && /** @type {HTMLElement} */ (document.activeElement).dataset.place;
    /** @type {(words: string) => HTMLElement} */
    const corner = (words) =>
      element("th", { scope: "col", class: "corner" }, element("span", { class: "unseen" }, words));
    const head = element(
      "tr",
      {},
      corner("Row"),
      ...columns.map((_, at) => header(this, at)),
      corner("Move or remove"),
    );
    fill(
      this.root,
      element("table", {}, element("thead", {}, head), element("tbody", {}, ...rows.map((_, at) => this.row(at)))),
    );
    if (focused) (this.at(focused) ?? this.root).focus();
  }

  /** @param {number} down */
  row(down) {
    const { store } = this;
    /** @type {(sign: string, words: string, place: string, isAllowed: boolean, act: () => void) => HTMLElement} */
    const action = (sign, words, place, isAllowed, act) =>
      button(sign, act, {
        "aria-label": words,
        title: words,
        "data-place": `${place} ${down}`,
        disabled: !isAllowed,
        class: "quiet",
      });
    /** @type {(sign: string, way: string, by: number) => HTMLElement} */
    const mover = (sign, way, by) =>
      action(sign, `Move row ${down + 1} ${way}`, way, canMove(store.draft, down, by), () => {
        store.edit(withRowMoved(store.draft, down, by));
        this.at(`${way} ${down + by}`)?.focus();
      });
    const remover = action("✕", `Remove row ${down + 1}`, "remove", !isStart(store.draft, down), () => {
      const site = store.draft.rows[down][columnNumber(store.draft, "site")]?.trim();
      store.edit(withoutRow(store.draft, down));
      if (site) say([`${site} is closed, and its row is removed.`], { "Bring it back": () => store.undo() });
    });
    const role = (isStart(store.draft, down) && "Start") || (isFinish(store.draft, down) && "Finish");
    return element(
      "tr",
      {},
      element("th", { scope: "row" }, element("span", { class: role ? "role" : "number" }, role || String(down + 1))),
      ...store.draft.columns.map((_, across) => cell(this, down, across)),
      element("td", { class: "moves" }, mover("↑", "up", -1), mover("↓", "down", 1), remover),
    );
  }

  /** @param {ClipboardEvent} event */
  async paste(event) {
    const text = event.clipboardData.getData("text/plain");
    const target = /** @type {HTMLTextAreaElement} */ (event.target);
    if (!target.matches("textarea") || !/[\t\n]/.test(text)) return;
    event.preventDefault();
    const read = await call("paste", { text, sort: this.store.project.sort });
    const [top, left] = target.dataset.place.split(" ").map(Number);
    if (read.cells.flat().length > 1) {
      await takeCells(this.store, read, { top, left });
      return;
    }
    // One cell, without the quotation marks and the line's end that a spreadsheet gave it.
    target.setRangeText(read.cells[0][0], target.selectionStart, target.selectionEnd, "end");
    target.dispatchEvent(new Event("input"));
  }

  /** @param {string} rowName */
  tools(rowName) {
    const { store } = this;
    const addRow = () => {
      store.edit(withNewRow(store.draft));
      this.at(`${store.draft.rows.length - 1 - Number(hasFinish(store.draft))} 0`)?.focus();
    };
    const addColumn = element("select", { "aria-label": "Add a column" });
    addColumn.onchange = () => {
      store.edit(withColumns(store.draft, [{ name: addColumn.value }]));
      this.at(`0 ${store.draft.columns.length - 1}`)?.focus();
    };
    /** @type {unknown[]} */
    let listed = [];
    store.watch(() => {
      const now = [store.draft.columns, store.draft.teams];
      if (now.every((part, at) => part === listed[at])) return;
      listed = now;
      const free = this.choices.filter((field) => isFree(store.draft, field));
      const [usual, rare] = [true, false].map((isUsual) =>
        free
          .filter((each) => (each.common || Boolean(each.locale)) === isUsual)
          .map(({ name, label }) => new Option(label, name)),
      );
      fill(
        addColumn,
        new Option("Add a column…", ""),
        ...usual,
        element("optgroup", { label: "For one kind or look" }, ...rare),
      );
    });
    const addFile = async () => {
      const reply = await contentsOf(await chooseFile(".csv,.tsv,.txt,.xlsx,.ods"), store.project.sort);
      if (!reply) return;
      if (!reply.table) return say(["That file is not a sheet. “Open a file”, at the top, takes it."]);
      if (await takeCells(store, reply, { isFile: true })) say(reply.remarks);
    };
    return box(
      "buttons",
      button(`Add a ${rowName}`, addRow),
      addColumn,
      button("Add rows from a file", () => addFile().catch(sayWhy)),
    );
  }

  get isEmpty() {
    return !this.store.draft.rows.some(isFilled);
  }

  /**
   * What must be settled before the table can be checked.
   * @returns {Problem[]}
   */
  get unsettled() {
    const { draft } = this.store;
    const control = this.at(`column ${Math.max(columnNumber(draft, ""), 0)}`);
    return this.choices
      .filter(
        ({ name }) => ["site", "message", "station", "combination"].includes(name) && columnNumber(draft, name) < 0,
      )
      .map(({ name }) => ({ text: `Choose which column holds the ${name}, in the list above that column.`, control }));
  }

  /**
   * Puts each beside its cell, and takes away any others.
   * @param {Refusal["mistakes"]} mistakes
   * @returns {Problem[]}
   */
  showMistakes(mistakes) {
    for (const note of all("td .error", this.root)) note.textContent = "";
    for (const control of all("[aria-invalid]", this.root)) control.removeAttribute("aria-invalid");
    return mistakes.map(({ row, column, detail }) => {
      const across = [column, "message", "combination"]
        .map((name) => columnNumber(this.store.draft, name))
        .find((at) => at >= 0);
      const control = this.at(`${row - 1} ${across}`);
      control?.setAttribute("aria-invalid", "true");
      control?.closest("td").querySelector(".error").append(`${detail} `);
      return {
        text: row ? `Row ${row}: ${detail}` : detail,
        control: control ?? this.at(`column ${Math.max(columnNumber(this.store.draft, ""), 0)}`),
      };
    });
  }
}
