// The forms in which a team answers: for the puzzle, a packet's question, and the finale.

import { element, setValue } from "cluesmith/dom.js";
import { gettext } from "cluesmith/gettext.js";
import { makeOutbox, refusalInWords } from "./outbox.js";
import { KEY } from "./server.js";

/**
 * @param {import("cluesmith/progress.js").Progress} progress It keeps what is typed.
 */
export function makeForms(progress) {
  /** @type {Map<string, (words: string, isWaiting?: boolean) => void>} */
  const tellers = new Map();
  const outbox = makeOutbox(({ key, part, text }, reply) => {
    if (key !== KEY) return;
    const tell = tellers.get(part);
    if (!reply)
      tell?.(gettext("“{text}” is kept on this phone, and will be sent as soon as it can be.", { text }), true);
    else if (reply.status !== 200) tell?.(refusalInWords(reply));
    else if (reply.right) tell?.(gettext("That is right!"));
    else if (reply.close) tell?.(gettext("Close! Check each word again."));
    else tell?.(gettext("“{text}” is not right. That costs no points. Check the spelling too.", { text }));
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
    function tell(words, isWaiting = false) {
      if (shown || words === verdict.textContent) return;
      verdict.replaceChildren(words);
      verdict.classList.toggle("waiting", isWaiting);
      if (words) verdict.scrollIntoView({ block: "nearest" });
    }
    const gathered = element("p", { class: "mono" });
    tellers.set(part, tell);
    field.oninput = () => {
      tell("");
      progress.set(`typed ${part}`, field.value);
    };
    progress.watch(() => {
      setValue(field, progress.get(`typed ${part}`));
      gathered.textContent = usual();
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
      root: element("form", { id: `${part}-form`, onsubmit }, label, ...above, gathered, bar, verdict),
      /** @param {(Node | string)[] | null} prize Null while it is not yet right. */
      show(prize) {
        const words = prize ? element("div", {}, ...prize).textContent : "";
        gathered.textContent = usual();
        if (words === shown) return;
        shown = words;
        bar.hidden = gathered.hidden = verdict.classList.toggle("right", Boolean(prize));
        verdict.replaceChildren(...(prize ?? []));
      },
    };
  }
  return { form, outbox };
}
