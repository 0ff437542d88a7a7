// Keeps what was typed in a form for as long as the browser tab lives.

const fields = (form) =>
  [...form.elements].filter((field) => field.matches("textarea, input:not([type=file], [type=hidden]), [name=saved], [data-picture]"));
const isTicked = (field) => field.type === "radio" || field.type === "checkbox";
const nameOf = (field) => (isTicked(field) ? `${field.name}=${field.value}` : field.name);
const stateOf = (form) =>
  Object.fromEntries(fields(form).map((field) => [nameOf(field), isTicked(field) ? field.checked : field.value]));

// First without the pictures, which may be too large for the storage.
function store(key, form) {
  const state = stateOf(form);
  const isPicture = (name) => fields(form).some((field) => field.name === name && "picture" in field.dataset);
  sessionStorage.setItem(key, JSON.stringify(state, (name, value) => (isPicture(name) ? undefined : value)));
  try {
    sessionStorage.setItem(key, JSON.stringify(state));
  } catch {
    // The words are kept.
  }
}

// Returns whether a draft took the place of the example. A page that answers a post is never replaced.
export function keepDraft(form) {
  const key = `draft ${form.id}`;
  const shown = JSON.stringify(stateOf(form));
  try {
    const draft = "example" in form.dataset ? JSON.parse(sessionStorage.getItem(key) ?? "{}") : {};
    for (const field of fields(form)) {
      if (nameOf(field) in draft) field[isTicked(field) ? "checked" : "value"] = draft[nameOf(field)];
    }
    addEventListener("pagehide", () => store(key, form));
  } catch {
    // Storage is switched off; the form works without it.
  }
  return JSON.stringify(stateOf(form)) !== shown;
}
