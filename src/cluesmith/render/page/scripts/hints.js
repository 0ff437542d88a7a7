import { all, byId } from "./dom.js";
import { gettext } from "./gettext.js";

/**
 * Hints open one at a time, each after its author's delay. Returns how many are open.
 * @param {{ ladder: string, delay: number }} data
 * @param {import("./progress.js").Progress} progress
 */
export function makeHints({ ladder, delay }, progress) {
  const hints = all(".hint"),
    more = /** @type {HTMLButtonElement} */ (byId("more")),
    opened = () => progress.get(`hints ${ladder}`, 0);
  if (delay && !progress.get("waiting since")) progress.set("waiting since", Date.now());

  function draw() {
    const seconds =
      delay &&
      Math.min(Math.ceil(60 * delay + (progress.get("waiting since") - Date.now()) / 1000), Math.ceil(60 * delay));
    const values = {
      number: opened() + 1,
      total: hints.length,
      time: `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`,
    };
    for (const [at, hint] of hints.entries()) hint.hidden = at >= opened();
    more.hidden = opened() >= hints.length;
    more.disabled = seconds > 0;
    more.textContent =
      seconds > 0 ? gettext("Hint {number} opens in {time}", values) : gettext("Open hint {number} of {total}", values);
  }

  more.onclick = () => {
    progress.set("waiting since", Date.now());
    progress.set(`hints ${ladder}`, opened() + 1);
    hints[opened() - 1].focus();
  };
  progress.watch(draw);
  if (delay) setInterval(draw, 1000);
  return opened;
}
