// The controls for options.

import { all, box, button, element, fold, paragraph, show } from "./dom.js";
import { chooseFile, pictureFrom } from "./files.js";
import { setup } from "./service.js";
import { sayWhy } from "./status.js";

/**
 * @import { Field } from "./service.js"
 *
 * @typedef {object} Form Where some fields keep their text.
 * @property {(name: string) => string | undefined} get
 * @property {(name: string, text: string) => void} set
 * @property {(name: string) => boolean} [uses] Whether a field is of any use at present.
 * @property {(watcher: () => void) => void} watch Calls it now, and after every change.
 *
 * @typedef {(field: Field, form: Form, wiring: Record<string, unknown>) => HTMLElement} Control
 */

const MOST_SEGMENTS = 6;

/** @type {(sort: string, name: string) => HTMLElement | false} */
export const sample = (sort, name) =>
  setup.samples.includes(`${sort}-${name}`) && element("img", { src: `static/samples/${sort}-${name}.webp`, alt: "" });

/** @type {(what: string, extra: string) => HTMLElement | false} */
export const unavailable = (what, extra) =>
  !setup.extras.includes(extra) &&
  paragraph(
    "help",
    `${what} needs the “${extra}” extra. Whoever runs this workshop can add it with pip install ".[all]".`,
  );

/** @type {(field: Field, form: Form) => string} */
const textOf = (field, form) => form.get(field.name) ?? field.usual ?? "";

/** @type {(field: Field, control: HTMLElement) => HTMLElement} */
const labelled = (field, control) => box("", element("label", { for: control.id }, field.label), control);

/** @type {Control} */
export function textBox(field, form, wiring) {
  const rows = field.sort === "list" || field.longest > 500 ? 2 : null;
  const inputmode = ["integer", "number"].includes(field.sort) && "decimal";
  // What is typed here may be an answer, so the browser must not offer it to the next user.
  const attributes = { ...wiring, rows, inputmode, placeholder: field.placeholder, autocomplete: "off" };
  const control = element(rows ? "textarea" : "input", attributes);
  control.oninput = () => form.set(field.name, control.value);
  form.watch(() => show(control, textOf(field, form)));
  return labelled(field, control);
}

/** @type {Control} */
function checkBox(field, form, wiring) {
  const control = element("input", { ...wiring, type: "checkbox" });
  control.onchange = () => form.set(field.name, control.checked ? "yes" : "no");
  form.watch(() => {
    control.checked = textOf(field, form) === "yes";
  });
  return element("label", { class: "switch" }, control, field.label);
}

/** @type {Control} */
export function radios(field, form, wiring) {
  const labels = field.choices.map(([value, label]) => {
    const radio = element("input", { type: "radio", name: field.name, value });
    radio.onchange = () => form.set(field.name, value);
    form.watch(() => {
      radio.checked = textOf(field, form) === value;
    });
    return element("label", {}, radio, element("span", {}, sample(field.name, value), label));
  });
  const sort = labels.some((label) => label.querySelector("img")) ? "pictured" : "segments";
  return element("fieldset", wiring, element("legend", {}, field.label), box(sort, ...labels));
}

/** @type {Control} */
export function list(field, form, wiring) {
  const control = element("select", wiring, ...field.choices.map(([value, label]) => new Option(label, value)));
  control.onchange = () => form.set(field.name, control.value);
  form.watch(() => show(control, textOf(field, form)));
  return labelled(field, control);
}

/** @type {Control} */
function choice(field, form, wiring) {
  if (field.name !== "locale") return (field.choices.length > MOST_SEGMENTS ? list : radios)(field, form, wiring);
  return list({ ...field, choices: languagesOf(field) }, form, wiring);
}

/** @type {(field: Field) => [string, string][]} */
export const languagesOf = ({ choices }) =>
  choices.map(([code]) => [code, new Intl.DisplayNames("en", { type: "language" }).of(code)]);

/**
 * @param {string} label
 * @param {string} use The name of its option.
 * @param {(dataUrl: string, fileName: string) => void} keep An empty one removes it.
 */
export function pictureChooser(label, use, keep) {
  async function choose() {
    const file = await chooseFile(".png,.jpg,.jpeg,.svg,.webp");
    await pictureFrom(file, use).then((dataUrl) => keep(dataUrl, file.name), sayWhy);
  }
  const image = element("img", { alt: label });
  const pick = button("Choose…", choose, { "aria-label": `Choose: ${label}` });
  const remove = button("Remove", () => keep("", ""), { "aria-label": `Remove: ${label}` });
  /** @type {(dataUrl: string, isSet?: boolean) => void} */
  const display = (dataUrl, isSet = Boolean(dataUrl)) => {
    [image.hidden, remove.hidden] = [!dataUrl, !isSet];
    if (dataUrl && image.src !== dataUrl) image.src = dataUrl;
  };
  return { root: box("picture", image, pick, remove), pick, display };
}

/** @type {Control} */
function picture(field, form, wiring) {
  const { root, display } = pictureChooser(field.label, field.name, (dataUrl) => form.set(field.name, dataUrl));
  form.watch(() => display(textOf(field, form)));
  return element("fieldset", wiring, element("legend", {}, field.label), root);
}

/** @type {Record<string, Control>} */
const CONTROLS = { switch: checkBox, choice, picture };

/**
 * With its help, and a place for what is wrong with it.
 * @param {Field} field
 * @param {Form} form
 * @param {Control} control
 */
export function fieldFor(field, form, control = CONTROLS[field.sort] ?? textBox) {
  const { name } = field;
  const help = `${field.help ?? ""}${field.sort === "list" ? " One to a line." : ""}`;
  const made = box(
    `field ${field.sort ?? ""}-field`,
    control(field, form, { id: name, "aria-describedby": `${name}-error ${name}-help` }),
    element("p", { class: "error", id: `${name}-error`, "data-error": name }),
    element("p", { class: "help", id: `${name}-help` }, help),
  );
  form.watch(() => {
    made.hidden = !isInUse(field, form);
  });
  return made;
}

/** @type {(field: Field, form: Form) => boolean} */
function isInUse({ name, kinds }, form) {
  if (name === "sample") return form.get("assist") === "sample";
  if (form.uses) return form.uses(name);
  if (!kinds?.length) return true;
  const isPainted = (form.get("theme") ?? "ink") !== "ink" || Boolean(form.get("backdrop"));
  return kinds.includes(form.get("kind")) && (isPainted || !["shape", "wear", "texture_seed"].includes(name));
}

/**
 * Hands out a page's fields, so that whichever it does not place itself can go in folds at the end.
 * @param {Field[]} fields
 * @param {Form} form
 */
export function fieldsOf(fields, form) {
  const left = new Map(fields.map((field) => [field.name, field]));
  /** @type {(name: string, changes?: Partial<Field>, control?: Control) => HTMLElement} */
  function take(name, changes = {}, control = undefined) {
    const field = { ...left.get(name), ...changes };
    left.delete(name);
    return fieldFor(field, form, control);
  }
  /** @param {string} group */
  function folded(group) {
    const own = [...left.values()].filter((field) => field.group === group);
    const made = fold(group, ...own.map((field) => take(field.name)));
    form.watch(() => {
      made.hidden = !own.some((field) => isInUse(field, form));
    });
    return made;
  }
  return { take, rest: () => [...new Set([...left.values()].map((field) => field.group))].map(folded) };
}

/**
 * Puts a sentence beside its field, and takes away any other. Returns the control, if the page has it.
 * @param {string} name
 * @param {string} sentence
 */
export function showError(name = "", sentence = "") {
  for (const note of all("[data-error]")) {
    const isAtFault = note.dataset.error === name;
    note.textContent = isAtFault ? sentence : "";
    document.getElementById(note.dataset.error)?.classList.toggle("invalid", isAtFault);
    if (isAtFault) note.closest("details")?.setAttribute("open", "");
  }
  return document.querySelector(`[data-error="${CSS.escape(name)}"]`) && document.getElementById(name);
}

/**
 * For fields that belong to no project.
 * @param {Record<string, string>} texts
 * @returns {Form}
 */
export function formOver(texts, changed = () => {}) {
  /** @type {(() => void)[]} */
  const watchers = [];
  return {
    get: (name) => texts[name],
    set(name, text) {
      texts[name] = text;
      for (const watcher of [...watchers, changed]) watcher();
    },
    watch(watcher) {
      watchers.push(watcher);
      watcher();
    },
  };
}
