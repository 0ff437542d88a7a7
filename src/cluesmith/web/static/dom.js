// Building the page. Text among an element's children stays text.

/** @typedef {Node | string | null | undefined | false} Child */

/**
 * Listeners and `value` are set as properties. Anything else is an attribute, and is left out if it is false.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, unknown>} attributes
 * @param {...Child} children
 */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  fill(made, ...children);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on") || name === "value") Object.assign(made, { [name]: value });
    else if (value !== false && value != null) made.setAttribute(name, value === true ? "" : String(value));
  }
  return made;
}

/** @type {(parent: Element, ...children: Child[]) => void} */
export const fill = (parent, ...children) =>
  parent.replaceChildren(.../** @type {Node[]} */ (children.filter(Boolean)));

/** @type {(name: string, ...children: Child[]) => HTMLDivElement} */
export const box = (name, ...children) => element("div", { class: name }, ...children);

/** @type {(name: string, ...children: Child[]) => HTMLParagraphElement} */
export const paragraph = (name, ...children) => element("p", { class: name }, ...children);

/** @type {(label: Child, onclick: () => unknown, attributes?: Record<string, unknown>) => HTMLButtonElement} */
export const button = (label, onclick, attributes = {}) =>
  element("button", { type: "button", onclick, ...attributes }, label);

/** @type {(title: string, ...children: Child[]) => HTMLElement} */
export const card = (title, ...children) =>
  element("section", { class: "card", "aria-label": title }, element("h2", {}, title), ...children);

/** @type {(title: string, ...children: Child[]) => HTMLDetailsElement} */
export const fold = (title, ...children) => element("details", {}, element("summary", {}, title), ...children);

/** @type {(id: string) => HTMLElement} */
export const byId = (id) => document.getElementById(id);

/** @type {(selector: string, root?: ParentNode) => HTMLElement[]} */
export const all = (selector, root = document) => [
  .../** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(selector)),
];

/**
 * Setting the value that a control already has would move its caret.
 * @param {{ value: string }} control
 * @param {string} value
 */
export function show(control, value) {
  if (control.value !== value) control.value = value;
}

/** @param {HTMLElement} control */
export function reveal(control) {
  control.closest("details")?.setAttribute("open", "");
  control.scrollIntoView({ block: "center" });
  (control.matches("fieldset") ? control.querySelector("input") : control).focus({ preventScroll: true });
}

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(time: number) => string} */
export const when = (time) => new Date(time).toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
