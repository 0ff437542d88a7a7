// The pages for words and for solving. A result takes its place in this page, so Back never posts a form again.

import { applyState, draftOf, keepDraft, stateOf, storeDraft } from "./draft.js";
import { all, byId, isPage, parsed, replyOf, tooLarge } from "./shared.js";
import { forgetErrorsAbout, postSlowly, showErrors } from "./status.js";

async function ask(form, button) {
  const chooser = form.querySelector("[type=file]"),
    refusal = chooser && tooLarge(chooser);
  if (refusal) return void showErrors("answer", { file: refusal });
  const body = new FormData(form);
  if (button?.name) body.set(button.name, button.value);
  const response = await postSlowly("Working…", form.getAttribute("action"), body);
  if (response && !isPage(response)) showErrors("answer", (await replyOf(response)).errors);
  return response && isPage(response) ? parsed(response) : null;
}

async function search(form, button, isAsked = true) {
  const page = await ask(form, button);
  if (!page) return;
  const faults = all(".error[id]:not(:empty)", page).map((note) => [note.id.replace(/-error$/, ""), note.textContent]);
  showErrors("answer", Object.fromEntries(faults));
  page.querySelector("[autofocus]")?.removeAttribute("autofocus");
  byId("result").replaceChildren(...page.getElementById("result").childNodes);
  if (byId("last-page")) byId("last-page").value = faults.length ? "" : button?.value || "1";
  if (isAsked) byId("result").firstElementChild?.focus();
}

// The Make tab opens with this spelling, and with whatever look was chosen there.
async function make(form) {
  const workshop = (await ask(form))?.getElementById("workshop");
  if (!workshop) return;
  const look = Object.entries(draftOf(workshop)).filter(
    ([name]) => !/^(kind=|elements\.|(message|saved|variants?)$)/.test(name),
  );
  applyState(workshop, { ...stateOf(workshop), ...Object.fromEntries(look) });
  storeDraft(workshop);
  location.assign("./");
}

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = /** @type {HTMLFormElement} */ (event.target);
  (form.matches(".spelling") ? make : search)(form, event.submitter);
});
document.addEventListener("input", (event) => forgetErrorsAbout(/** @type {HTMLInputElement} */ (event.target).name));

for (const form of all("form[id]")) keepDraft(form);
if (byId("last-page")?.value) search(byId("words"), { name: "page", value: byId("last-page").value }, false);
