// Keeps what was typed in a form for as long as the browser tab lives.

const fields = (form) =>
  [...form.elements].filter((field) => field.matches("textarea, input:not([type=file], [type=hidden]), [name=saved]"));
const isTicked = (field) => field.type === "radio" || field.type === "checkbox";
const nameOf = (field) => (isTicked(field) ? `${field.name}=${field.value}` : field.name);
const stateOf = (form) =>
  Object.fromEntries(fields(form).map((field) => [nameOf(field), isTicked(field) ? field.checked : field.value]));

// Returns whether a draft took the place of the example. A page that answers a post is never replaced.
export function keepDraft(form) {
  const key = `draft ${form.id}`;
  const shown = JSON.stringify(stateOf(form));
  try {
    const draft = "example" in form.dataset ? JSON.parse(sessionStorage.getItem(key) ?? "{}") : {};
    for (const field of fields(form)) {
      if (nameOf(field) in draft) field[isTicked(field) ? "checked" : "value"] = draft[nameOf(field)];
    }
    addEventListener("pagehide", () => sessionStorage.setItem(key, JSON.stringify(stateOf(form))));
  } catch {
    // Storage is switched off; the form works without it.
  }
  return JSON.stringify(stateOf(form)) !== shown;
}
