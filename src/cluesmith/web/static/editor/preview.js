// Keeping a result up to date with what is typed.

import { box, button, element, fill, paragraph, reveal } from "../dom.js";
import { fieldFor, formOver, radios } from "../fields.js";
import { call, Refusal } from "../service.js";

/**
 * @import { Draft } from "../projects/format.js"
 * @import { Store } from "../projects/store.js"
 * @typedef {{ text: string, control?: HTMLElement | null }} Problem
 */

// In milliseconds. A quick reply is worth waiting for, since stopping one costs the server a worker.
const PATIENCE = 1000;
const RETRY = 3000;

/**
 * What the server needs to make a draft, in the light of what is printed.
 * @type {(store: Store, draft: Draft, more: object) => object}
 */
export function jobFor(store, draft, more) {
  const { revisions, secret } = store.project;
  const last = revisions.at(-1);
  // Staff sheets that were downloaded ahead of their cards carry the number that those cards will have.
  const isLast =
    last &&
    JSON.stringify(last.draft) === JSON.stringify(draft) &&
    JSON.parse(last.file).changes?.since === store.project.printed;
  const revision = isLast ? last.number : Math.max(0, ...revisions.map((each) => each.number)) + 1;
  return { draft, earlier: store.printed && JSON.parse(store.printed.file), revision, secret, ...more };
}

/**
 * One request is out at a time, and its reply counts only if nothing was changed meanwhile. Returns `refresh`.
 * @param {Store} store
 * @param {AbortSignal} leaving
 * @param {object} how
 * @param {HTMLElement} how.root
 * @param {number} how.delay How long typing must pause.
 * @param {() => object | null} how.wanted What to ask for besides the draft, or null if there is nothing to make.
 * @param {(reply: any) => void} how.show It gets null if there is nothing to make.
 * @param {(refusal: Refusal) => void} how.refuse
 */
export function livePreview(store, leaving, { root, delay, wanted, show, refuse }) {
  let edition = 0;
  let waiting = 0;
  /** @type {{ since: number, stop: AbortController } | null} */
  let asking = null;

  async function askOnce() {
    const [asked, more] = [edition, wanted()];
    asking = { since: performance.now(), stop: new AbortController() };
    const signal = AbortSignal.any([asking.stop.signal, leaving]);
    const outcome =
      more &&
      (await call(`${store.project.sort}/preview`, jobFor(store, store.draft, more), signal).catch((error) => error));
    asking = null;
    if (leaving.aborted) return;
    if (asked !== edition) return void (waiting || askOnce());
    root.removeAttribute("aria-busy");
    if (!(outcome instanceof Refusal)) return show(outcome);
    refuse(outcome);
    if (outcome.isPassing) refresh(RETRY);
  }

  function refresh(after = 0) {
    edition++;
    root.setAttribute("aria-busy", "true");
    if (asking && performance.now() - asking.since > PATIENCE) asking.stop.abort();
    clearTimeout(waiting);
    waiting = setTimeout(() => {
      waiting = 0;
      if (!asking && !leaving.aborted) askOnce();
    }, after);
  }

  /** @type {unknown[]} */
  let seen = [];
  store.watch(() => {
    const { name: _name, ...parts } = store.draft;
    const now = [store.printed, ...Object.values(parts)];
    if (now.some((part, at) => part !== seen[at])) refresh(seen.length ? delay : 0);
    seen = now;
  });
  return refresh;
}

/**
 * Buttons that choose what a result shows. `state.view` is the choice.
 * @type {(choices: [string, string][], state: Record<string, string>, changed: () => void) => HTMLElement}
 */
export const viewChooser = (choices, state, changed) =>
  box("views", fieldFor({ name: "view", label: "View", choices }, formOver(state, changed), radios));

/** @type {(sentences: string[]) => HTMLElement[]} */
export const notices = (sentences) => sentences.map((sentence) => paragraph("notice", sentence));

/** @type {(images: import("../service.js").Image[]) => HTMLElement} */
export function pageImages(images) {
  const figures = images.map(({ source, description }) =>
    element("figure", {}, element("img", { src: source, alt: description }), element("figcaption", {}, description)),
  );
  return box("canvas pages", ...figures);
}

/** @type {(root: HTMLElement, problems: Problem[]) => void} */
export function showProblems(root, problems) {
  const items = problems.map(({ text, control }) =>
    element("li", {}, element("span", {}, text), control && button("Show me", () => reveal(control))),
  );
  fill(
    root,
    element("div", { class: "problems", role: "alert" }, element("h3", {}, "Still to do"), element("ul", {}, ...items)),
  );
}
