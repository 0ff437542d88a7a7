// Finding and making elements.

import { gettext } from "./gettext.js";

/** @typedef {Record<string, string | number | ((event: any) => unknown)>} Properties */

/** @param {string} id */
export const byId = (id) => document.getElementById(id);

/**
 * @template {Element} [T=HTMLElement]
 * @param {string} selector
 * @param {ParentNode} root
 * @returns {T[]}
 */
export const all = (selector, root = document) => /** @type {T[]} */ ([...root.querySelectorAll(selector)]);

/** @type {Record<string, [number, number]>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowRight: [1, 0] };

/**
 * Properties that start with "on" are listeners, and the rest attributes. Text among the children stays text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Properties} properties
 * @param {...(Node | string)} children
 */
export const element = (tag, properties = {}, ...children) => filled(document.createElement(tag), properties, children);

/** @type {(tag: string, properties: Properties, ...children: (Node | string)[]) => SVGElement} */
export const shape = (tag, properties, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), properties, children);

/** @type {<T extends Element>(made: T, properties: Properties, children: (Node | string)[]) => T} */
function filled(made, properties, children) {
  for (const [name, value] of Object.entries(properties)) {
    if (typeof value === "function") made.addEventListener(name.slice(2), value);
    else made.setAttribute(name, String(value));
  }
  made.append(...children);
  return made;
}

/** @type {(sign: string, name: string, onclick: () => unknown) => HTMLButtonElement} */
export const signButton = (sign, name, onclick) =>
  element("button", { type: "button", class: "sign", "aria-label": name, onclick }, sign);

/**
 * Four buttons that do what the arrow keys do.
 * @param {(dx: number, dy: number) => unknown} move
 */
export function arrowButtons(move) {
  const names = [gettext("Left"), gettext("Up"), gettext("Down"), gettext("Right")];
  return Object.values(ARROWS).map((step, at) => signButton("←↑↓→"[at], names[at], () => move(...step)));
}

/**
 * Without moving the caret of a field that is right already.
 * @param {HTMLInputElement} field
 * @param {string} value
 */
export function setValue(field, value) {
  if (field.value !== value) field.value = value;
}
