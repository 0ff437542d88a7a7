// A live card's hints. The server sends each one only once it is open.

import { byId, element } from "cluesmith/dom.js";
import { gettext } from "cluesmith/gettext.js";
import { makeZoomable } from "cluesmith/zoom.js";
import { refusalInWords } from "./outbox.js";
import { KEY, post } from "./server.js";

/** @param {{ hintCount: number, hintCost: string }} page */
export function makeLiveHints({ hintCount, hintCost }) {
  const more = /** @type {HTMLButtonElement} */ (byId("more")),
    list = element("div"),
    said = element("p", { class: "verdict", role: "status" });
  more.before(list);
  more.after(said);
  let [opensAt, isDone] = [0, false];

  function draw() {
    const seconds = Math.ceil((opensAt - Date.now()) / 1000),
      number = list.children.length + 1;
    const time = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    more.hidden = isDone || number > hintCount;
    more.parentElement.hidden = more.hidden && number === 1;
    more.disabled = seconds > 0;
    more.textContent =
      seconds > 0
        ? gettext("Hint {number} opens in {time}", { number, time })
        : gettext("Open hint {number} of {total}", { number, total: hintCount }) +
          (hintCost && `. ${gettext("Cost: {cost}", { cost: hintCost })}`);
  }
  setInterval(draw, 1000);

  more.onclick = async () => {
    const number = list.children.length + 1;
    if (hintCost && !confirm(gettext("This hint costs your team {cost}. Open it?", { cost: hintCost }))) return;
    const reply = await post("hints", { key: KEY, number });
    said.textContent = reply.status === 200 ? "" : refusalInWords(reply);
  };

  /** @type {(hints: string[], seconds: number, hasNoUse: boolean) => void} */
  return (hints, seconds, hasNoUse) => {
    [opensAt, isDone] = [Date.now() + 1000 * seconds, hasNoUse];
    if (hints.length !== list.children.length) {
      list.innerHTML = hints.map((html) => `<div class="hint">${html}</div>`).join("");
      for (const figure of list.querySelectorAll(".figure")) makeZoomable(/** @type {HTMLElement} */ (figure));
    }
    draw();
  };
}
