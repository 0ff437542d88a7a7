// The look-up on a screen: it narrows as players type, and a tap on an entry writes its letters.

import { all, byId, element } from "./dom.js";
import { gettext } from "./gettext.js";

/**
 * The list has a fixed height, so that nothing jumps while it narrows.
 * @param {(letters: string) => void} write
 */
export function makeLookup(write) {
  const buttons = all(
    "button",
    document.importNode(/** @type {HTMLTemplateElement} */ (byId("entries")).content, true),
  );
  /** @param {string} text */
  const plain = (text) =>
    text
      .normalize("NFD")
      .replace(/\p{M}|[()]/gu, "")
      .replace(/\s/g, "")
      .toLowerCase();
  const nothing = element("p", { role: "status" });
  const list = element("div", { class: "entries" });
  const field = element("input", {
    type: "search",
    "aria-label": gettext("Look up"),
    placeholder: gettext("Look up"),
    autocomplete: "off",
    autocorrect: "off",
    autocapitalize: "off",
  });
  for (const button of buttons) button.onclick = () => write(button.dataset.letters);

  const more = element("p", { class: "more" });
  function countHidden() {
    const { bottom } = list.getBoundingClientRect();
    const count = all("button", list).filter((button) => button.getBoundingClientRect().bottom > bottom + 8).length;
    more.textContent = count ? gettext("↓ {count} more", { count }) : "";
  }
  list.onscroll = countHidden;
  new ResizeObserver(countHidden).observe(list);

  /** @param {string} text */
  function narrow(text) {
    const wanted = plain(text);
    const terms = (/** @type {HTMLElement} */ button) => button.dataset.terms.split("\n").map(plain);
    const pattern = /^[01?]*\?[01?]*$/.test(wanted) && new RegExp(`^${wanted.replaceAll("?", "[01]")}`);
    const fits = buttons.filter((button) =>
      terms(button).some((term) => (pattern ? pattern.test(term) : term.startsWith(wanted))),
    );
    const isExact = (/** @type {HTMLElement} */ button) => Boolean(wanted) && terms(button).includes(wanted);
    nothing.textContent = fits.length ? "" : gettext("Nothing matches.");
    list.replaceChildren(...fits.filter(isExact), ...fits.filter((button) => !isExact(button)), nothing);
    list.scrollTop = 0;
    countHidden();
  }

  field.oninput = () => narrow(field.value);
  field.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    list.querySelector("button")?.click();
  };
  narrow("");
  return { field, list, more, narrow, isEmpty: !buttons.length };
}
