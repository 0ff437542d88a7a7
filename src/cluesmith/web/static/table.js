// The table of a hunt's sites or a worksheet's questions. Its state is {columns: [{name, header}], rows: [[text]]}.

import { all, element } from "./shared.js";

const REQUIRED = ["site", "message"];

export class Table {
  // `choices` says what a column can hold. `changed` is called after every edit.
  constructor(root, choices, changed) {
    this.root = root;
    this.choices = choices;
    this.changed = changed;
    this.earlier = [];
    this.state = { columns: [], rows: [] };
    this.required = REQUIRED.filter((name) => this.choice(name));
  }

  choice(name) {
    return this.choices.find((each) => each.name === name);
  }

  // A change of its shape, which can be undone. `focus` names the control to go on from.
  edit(change, focus) {
    this.earlier = [...this.earlier.slice(-30), structuredClone(this.state)];
    change(this.state);
    this.draw();
    this.changed();
    if (focus) this.root.querySelector(focus)?.focus();
  }

  undo() {
    this.state = this.earlier.pop() ?? this.state;
    this.draw();
    this.changed();
  }

  // Takes the cells that the server has read. Without a header that it knows, the author says what each column holds.
  fill({ columns, rows }) {
    this.edit((state) => {
      const lacking = ["kind"].filter((name) => !columns.some((column) => column.name === name));
      state.columns = [...columns, ...lacking.map((name) => ({ name }))];
      state.rows = rows.map((row) => [...row, ...lacking.map(() => "")]);
    });
  }

  clear(names) {
    this.fill({ columns: names.map((name) => ({ name })), rows: [0, 1, 2].map(() => names.map(() => "")) });
  }

  addRow() {
    const number = this.state.rows.length;
    this.edit(({ columns, rows }) => rows.push(columns.map(() => "")), `[data-row="${number}"] textarea`);
  }

  addColumn(name) {
    const number = this.state.columns.length;
    this.edit(({ columns, rows }) => {
      columns.push({ name });
      for (const row of rows) row.push("");
    }, `[data-cell="0 ${number}"]`);
  }

  // Pasted cells go from this one onwards, and the table grows to hold them.
  paste(top, left, cells) {
    this.edit(({ columns, rows }) => {
      while (columns.length < left + cells[0].length) columns.push({ name: "" });
      while (rows.length < top + cells.length) rows.push([]);
      for (const row of rows) row.push(...columns.slice(row.length).map(() => ""));
      for (const [down, row] of cells.entries()) rows[top + down].splice(left, row.length, ...row);
    }, `[data-cell="${top} ${left}"]`);
  }

  get isEmpty() {
    return !this.state.rows.some((row) => row.some((text) => text.trim()));
  }

  // What must be settled before the table can be checked.
  get unsettled() {
    const names = this.state.columns.map((column) => column.name);
    const find = () => this.root.querySelector("select[aria-invalid=true]") ?? this.root.querySelector("thead select");
    const lacking = this.required.filter((name) => !names.includes(name));
    return lacking.map((name) => ({
      text: `Choose which column holds the ${name}, in the list above that column.`,
      find,
    }));
  }

  get csv() {
    const { columns, rows } = this.state,
      quoted = (text) => `"${text.replaceAll('"', '""')}"`;
    const used = (row) => row.filter((_text, number) => columns[number].name);
    return [columns.map((column) => column.name), ...rows].map((row) => used(row).map(quoted).join(",")).join("\n");
  }

  // Each is [row from 1, column, sentence]. Returns them as problems for the status bar.
  showMistakes(mistakes) {
    for (const note of all("td .error", this.root)) note.textContent = "";
    for (const cell of all("[data-cell]", this.root)) cell.removeAttribute("aria-invalid");
    const names = this.state.columns.map((column) => column.name);
    return mistakes.map(([row, column, sentence]) => {
      const across = names.indexOf(names.includes(column) ? column : "message");
      const find = () =>
        this.root.querySelector(`[data-cell="${row - 1} ${across}"]`) ?? this.root.querySelector("select");
      if (find()?.dataset.cell) {
        find().setAttribute("aria-invalid", "true");
        find().nextSibling.append(`${sentence} `);
      }
      return { text: row ? `Row ${row}: ${sentence}` : sentence, find };
    });
  }

  draw() {
    const { columns, rows } = this.state;
    const head = element(
      "tr",
      {},
      element("th", { scope: "col" }, "Row"),
      ...columns.map((_column, at) => this.header(at)),
    );
    head.append(element("th", { scope: "col" }, element("span", { className: "unseen" }, "Move or remove")));
    const body = rows.map((_row, at) => this.row(at));
    this.root.replaceChildren(element("table", {}, element("thead", {}, head), element("tbody", {}, ...body)));
  }

  header(at) {
    const column = this.state.columns[at],
      taken = this.state.columns.map((each) => each.name);
    const free = this.choices.filter(({ name }) => name === column.name || name === "hint" || !taken.includes(name));
    const unnamed = column.header ? `“${column.header}” is…` : "Choose…";
    const list = element(
      "select",
      { ariaLabel: `What column ${at + 1} holds` },
      new Option(column.name ? "Not used" : unnamed, ""),
    );
    list.append(...free.map(({ name, label }) => new Option(label, name)), new Option("Remove this column", "-"));
    Object.assign(list, { value: column.name }).dataset.column = at;
    if (!column.name) list.setAttribute("aria-invalid", "true");
    list.onchange = () =>
      this.edit(
        ({ columns, rows }) => {
          if (list.value === "-") for (const each of [columns, ...rows]) each.splice(at, 1);
          else columns[at].name = list.value;
        },
        `[data-column="${Math.min(at, taken.length - 2 + Number(list.value !== "-"))}"]`,
      );
    return element("th", { scope: "col", className: `holds-${column.name}` }, list);
  }

  row(down) {
    const last = this.state.rows.length - 1;
    const button = (action, sign, words, change, next, disabled = false) => {
      const made = element("button", { type: "button", ariaLabel: words, title: words, disabled }, sign);
      made.dataset.action = action;
      made.onclick = () =>
        this.edit(
          ({ rows }) => change(rows),
          `[data-row="${next}"] :is([data-action=${action}]:enabled, [data-action=remove])`,
        );
      return made;
    };
    const move = (by) => (rows) => rows.splice(down + by, 0, ...rows.splice(down, 1));
    const buttons = [
      button("up", "↑", `Move row ${down + 1} up`, move(-1), down - 1, down === 0),
      button("down", "↓", `Move row ${down + 1} down`, move(1), down + 1, down === last),
      button("remove", "✕", `Remove row ${down + 1}`, (rows) => rows.splice(down, 1), Math.min(down, last - 1)),
    ];
    const isFinish = down === last && this.choice("site");
    const number = element("th", { scope: "row" }, String(down + 1), isFinish ? element("small", {}, "Finish") : "");
    const cells = this.state.columns.map((_column, across) => this.cell(down, across));
    const made = element("tr", {}, number, ...cells, element("td", { className: "moves" }, ...buttons));
    made.dataset.row = down;
    return made;
  }

  cell(down, across) {
    const { name } = this.state.columns[across],
      text = this.state.rows[down][across];
    const { label, choices } = this.choice(name) ?? { label: `Column ${across + 1}`, choices: [] };
    const control = element(choices.length ? "select" : "textarea", {
      ariaLabel: `${label}, row ${down + 1}`,
      rows: 1,
    });
    // A value that is none of the choices stays, to be shown as the mistake that it is.
    const value = choices.find((each) => each === text.trim().toLowerCase()) ?? text;
    for (const each of choices.length ? new Set([...choices, value]) : []) {
      control.append(new Option(each ? each[0].toUpperCase() + each.slice(1) : "Usual", each));
    }
    Object.assign(control, { value }).dataset.cell = `${down} ${across}`;
    control.setAttribute("aria-describedby", `mistake-${down}-${across}`);
    control.addEventListener("input", () => {
      this.state.rows[down][across] = control.value;
      this.changed();
    });
    const made = element("td", { className: `holds-${name}` }, control, element("p", { className: "error" }));
    made.lastChild.id = `mistake-${down}-${across}`;
    made.dataset.label = label;
    return made;
  }
}
