// The forms in which a team answers: for the puzzle, a packet's question, and the finale.

import { element, setValue } from "cluesmith/dom.js";
import { gettext } from "cluesmith/gettext.js";
import { makeOutbox, refusalInWords } from "./outbox.js";
import { KEY } from "./server.js";

/**
 * @param {import("cluesmith/progress.js").Progress} progress It keeps what is typed.
 */
export function makeForms(progress) {
  /** @type {Map<string, (words: string) => void>} */
  const tellers = new Map();
  const outbox = makeOutbox(({ key, part, text }, reply) => {
    if (key !== KEY) return;
    const tell = tellers.get(part);
    if (!reply) tell?.(gettext("“{text}” is kept on this phone, and will be sent as soon as it can be.", { text }));
    else if (reply.status !== 200) tell?.(refusalInWords(reply));
    else if (reply.right) tell?.(gettext("That is right!"));
    else tell?.(reply.close ? gettext("Close! Check each word again.") : gettext("“{text}” is not right.", { text }));
  });

  /**
   * @param {string} part
   * @param {string} heading
   * @param {Node[]} above
   * @param {() => string} usual What is sent if nothing is typed.
   */
  function form(part, heading, above = [], usual = () => "") {
    const field = element("input", { id: `${part}-text`, autocomplete: "off", spellcheck: "false", maxlength: 500 });
    const bar = element("div", { class: "bar" }, field, element("button", { class: "primary" }, gettext("Send"))),
      verdict = element("div", { class: "verdict", role: "status" });
    let shown = "";
    /** @param {string} words */
    const tell = (words) => shown || verdict.replaceChildren(words);
    tellers.set(part, tell);
    field.oninput = () => {
      tell("");
      progress.set(`typed ${part}`, field.value);
    };
    progress.watch(() => {
      setValue(field, progress.get(`typed ${part}`));
      field.placeholder = usual();
    });

    /** @param {Event} event */
    function onsubmit(event) {
      event.preventDefault();
      const text = field.value.trim() || usual();
      if (!text) return tell(gettext("Type your answer first."));
      if (!field.value.trim() && text.includes("_")) return tell(gettext("Some of your letters are still missing."));
      tell(gettext("Checking…"));
      outbox.add(KEY, part, text);
    }
    const label = element("h2", {}, element("label", { for: field.id }, heading));
    return {
      root: element("form", { id: `${part}-form`, onsubmit }, label, ...above, bar, verdict),
      /** @param {(Node | string)[] | null} prize Null while it is not yet right. */
      show(prize) {
        const words = prize ? element("div", {}, ...prize).textContent : "";
        field.placeholder = usual();
        if (words === shown) return;
        shown = words;
        bar.hidden = verdict.classList.toggle("right", Boolean(prize));
        verdict.replaceChildren(...(prize ?? []));
      },
    };
  }
  return { form, outbox };
}
