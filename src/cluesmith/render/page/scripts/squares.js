// Words that are written into squares. Typing runs along a word, and a second tap on a crossing turns the corner.

import { ARROWS, all, byId, element, setValue } from "./dom.js";
import { gettext } from "./gettext.js";
import { shortHash } from "./lock.js";

/** @type {import("./play.js").Tool} */
export function tool({ facts, progress }) {
  // A square is known by its name. What is only one character long is given.
  const { words, labels, message, hashes } =
    /** @type {{ words: string[][], labels: string[], message: string[], hashes: string[] }} */ (facts);
  /** @type {HTMLInputElement[]} */
  const slots = all("#puzzle .slot");
  const slotFor = (/** @type {string} */ name) => slots.find((slot) => slot.dataset.id === name);
  const runs = words.map((word) => word.map(slotFor).filter(Boolean));
  runs.push(slots.filter((slot) => !runs.some((run) => run.includes(slot))));
  const inHand = element("p", { class: "in-hand", role: "status" }),
    prompts = all("#puzzle .prompts li");
  let run = runs[0];
  if (labels.length) byId("puzzle").prepend(inHand);

  /** @param {HTMLInputElement[]} chosen */
  function take(chosen) {
    run = chosen;
    inHand.textContent = labels[runs.indexOf(run)] ?? "";
    for (const slot of slots) slot.classList.toggle("in-word", run.includes(slot));
  }

  /** @type {(slot: HTMLInputElement, step: number) => void} */
  function moveOn(slot, step) {
    const next = run[run.indexOf(slot) + step];
    if (next) next.focus();
    else slot.select();
  }

  /** @type {(slot: HTMLInputElement, dx: number, dy: number) => HTMLInputElement | undefined} */
  function beyond(slot, dx, dy) {
    const from = slot.getBoundingClientRect();
    const far = (/** @type {Element} */ other) => {
      const { x, y } = other.getBoundingClientRect(),
        along = (x - from.x) * dx + (y - from.y) * dy;
      return along > 2 ? along + 4 * Math.abs((x - from.x) * dy + (y - from.y) * dx) : Infinity;
    };
    return slots.filter((other) => far(other) < Infinity).sort((a, b) => far(a) - far(b))[0];
  }

  for (const slot of slots) {
    const own = runs.filter((each) => each.includes(slot));
    const turn = () => take(own[(own.indexOf(run) + 1) % own.length]);
    slot.onfocus = () => {
      take(own.includes(run) ? run : (own.find((each) => each[0] === slot) ?? own[0]));
      slot.classList.add("current");
      slot.select();
    };
    slot.onblur = () => slot.classList.remove("current");
    slot.onpointerdown = () => void (document.activeElement === slot && turn());
    slot.onclick = () => slot.select();
    slot.oninput = (/** @type {InputEvent} */ event) => {
      if (event.isComposing && !/\p{L}/u.test(slot.value)) return;
      const letters = lettersFor(event.data ?? slot.value, facts.spellings);
      const squares = run.slice(run.indexOf(slot)).slice(0, letters.length || 1);
      for (const [at, square] of squares.entries()) progress.set(square.dataset.id, letters[at] ?? "");
      if (letters) moveOn(squares.at(-1), 1);
    };
    slot.onkeydown = (event) => {
      if (event.key === "Enter") start(runs.indexOf(run) + 1);
      else if (event.key === " ") turn();
      else if (event.key === "Backspace" && !slot.value) moveOn(slot, -1);
      else if (event.key in ARROWS) beyond(slot, ...ARROWS[event.key])?.focus();
      else return;
      event.preventDefault();
    };
  }

  /** @param {number} number */
  function start(number) {
    take(runs[number % words.length]);
    run[0]?.focus();
  }
  for (const [number, prompt] of prompts.entries()) prompt.onclick = () => start(number);

  const spelled = (/** @type {string[]} */ names) =>
    names.map((name) => (name.length === 1 ? name : progress.get(name) || "_")).join("");
  progress.watch(() => {
    for (const each of all(".wrong")) each.classList.remove("wrong");
    for (const slot of slots) setValue(slot, progress.get(slot.dataset.id));
    for (const [number, prompt] of prompts.entries())
      prompt.classList.toggle("done", !spelled(words[number]).includes("_"));
  });

  byId("check").addEventListener("submit", () => {
    for (const [number, hash] of hashes.entries()) {
      const word = spelled(words[number]);
      if (word.includes("_") || shortHash(word) === hash) continue;
      for (const each of [...runs[number], prompts[number]]) each?.classList.add("wrong");
    }
  });

  const letters = () => (slots.some((slot) => slot.value) ? spelled(message.length ? message : words.flat()) : "");
  return { letters, advice: gettext("Tap a square, and type its word.") };
}

/**
 * The last one typed, as a grid holds it: in capitals, with no accent but the tilde of Ñ.
 * @param {string} text
 * @param {Record<string, string>} spellings Those that may take two squares, as œ does.
 */
function lettersFor(text, spellings) {
  const last = text.normalize("NFC").toLowerCase().match(/\p{L}/gu)?.at(-1) ?? "";
  return spellings[last] ?? (last === "ñ" ? last : last.normalize("NFD").slice(0, 1)).toUpperCase();
}
