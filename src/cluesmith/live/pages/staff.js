// What the board's parts share: its data, acting, and asking before an action.

import { element } from "cluesmith/dom.js";
import { gettext } from "cluesmith/gettext.js";
import { newId, post } from "./server.js";
import { toast } from "./toast.js";

/**
 * @typedef {{ state: string, minutes: number, minutesLeft: number | null }} Clock
 * @typedef {{ number: number, time: string, words: string }} Line
 *
 * @typedef {object} Team From for_staff.py, as is the next.
 * @property {number} id
 * @property {string} name
 * @property {number} rank
 * @property {number} score
 * @property {number} hints
 * @property {[clue: number, mark: string][]} clues
 * @property {{ site: string, minutes: number } | null} seen
 * @property {string | null} back
 * @property {number} stuck
 *
 * @typedef {object} Board
 * @property {string} title
 * @property {Clock} clock
 * @property {boolean} isRace
 * @property {boolean} isFrozen
 * @property {string} projector
 * @property {{ clue: number, name: string, isVoid: boolean }[]} sites
 * @property {Team[]} teams
 * @property {{ team: number, clue: number, text: string, name: string, site: string, expected: string }[]} doubts
 * @property {Line[]} recent
 * @property {Line[]} actions
 */

/** @param {number} number */
export const inFigures = (number) => number.toLocaleString(document.documentElement.lang, { maximumFractionDigits: 1 });

/** @param {Clock} clock */
export function clockInWords({ state, minutes, minutesLeft }) {
  if (state === "waiting") return gettext("Not started");
  if (state !== "running") return state === "paused" ? gettext("Paused") : gettext("Ended");
  if (minutesLeft === null) return gettext("Running for {minutes} min", { minutes });
  return minutesLeft >= 0
    ? gettext("{minutes} min left", { minutes: minutesLeft })
    : gettext("{minutes} min over time", { minutes: -minutesLeft });
}

/** @type {(words: string, onclick: () => unknown, name?: string) => HTMLButtonElement} */
export const button = (words, onclick, name = "") => element("button", { type: "button", class: name, onclick }, words);

/**
 * Draws a list again, but leaves each item that is the same in place, so that no tap or focus is lost.
 * @type {<T>(root: HTMLElement, items: T[], draw: (item: T) => HTMLElement) => void}
 */
export function drawList(root, items, draw) {
  const old = new Map([...root.children].map((child) => [/** @type {HTMLElement} */ (child).dataset.facts, child]));
  const children = items.map((item) => {
    const facts = JSON.stringify(item);
    const child = /** @type {HTMLElement} */ (old.get(facts) ?? draw(item));
    old.delete(facts);
    child.dataset.facts = facts;
    return child;
  });
  for (const gone of old.values()) gone.remove();
  for (const [at, child] of children.entries())
    if (root.children[at] !== child) root.insertBefore(child, root.children[at]);
}

/** @type {(...parts: Node[]) => HTMLDialogElement} */
export function showDialog(...parts) {
  const dialog = element("dialog", {}, ...parts);
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Returns what is wrong, or nothing.
 * @type {(action: object, id?: string) => Promise<string>}
 */
async function attempt(action, id = newId()) {
  const reply = await post("actions", { id, ...action });
  if (reply.status === 200) {
    const undo = button(gettext("Undo"), () => act({ action: "undo", entry: reply.entry }));
    // Once any dialog that asked has closed.
    setTimeout(() => toast([element("span", {}, reply.words), "entry" in action ? "" : undo], 8));
    return "";
  }
  return reply.reason === "words" ? reply.detail : gettext("That was not saved. Check the connection, and try again.");
}

/** @param {object} action */
export async function act(action) {
  const fault = await attempt(action);
  if (fault) alert(fault);
}

/**
 * What is typed stays until the action is saved.
 * @param {object} action
 * @param {string} question
 * @param {string} verb
 * @param {[name: string, label: string, properties?: Record<string, string>][]} fields
 */
export function askThenAct(action, question, verb, fields = []) {
  const id = newId(),
    fault = element("p", { class: "verdict", role: "alert" });
  const inputs = fields.map(([name, label, properties]) =>
    element(
      "label",
      {},
      label,
      element("input", { name, required: "", autocomplete: "off", maxlength: 500, ...properties }),
    ),
  );
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    fault.textContent = await attempt({ ...action, ...Object.fromEntries(new FormData(form)) }, id);
    if (!fault.textContent) dialog.close();
  }
  const buttons = [element("button", { class: "primary" }, verb), button(gettext("Cancel"), () => dialog.close())];
  const form = element(
    "form",
    { onsubmit },
    element("h3", {}, question),
    ...inputs,
    fault,
    element("div", { class: "buttons" }, ...buttons),
  );
  const dialog = showDialog(form);
}

/** @param {{ id: number, name: string } | null} team Null for all. */
export const sendMessage = (team) =>
  askThenAct({ action: "message", team: team?.id }, team?.name ?? gettext("To all teams"), gettext("Send"), [
    ["text", gettext("Message or hint")],
  ]);
