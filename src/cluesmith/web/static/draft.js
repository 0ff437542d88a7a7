// Keeps what was typed in a form for as long as the browser tab lives.

const fields = (form) =>
  [...form.elements].filter(
    (field) =>
      field.name &&
      field.matches("textarea, select, input:not([type=file], [type=hidden]), [data-kept], [data-picture]"),
  );
const isTicked = (field) => field.type === "radio" || field.type === "checkbox";
const nameOf = (field) => (isTicked(field) ? `${field.name}=${field.value}` : field.name);
const keyOf = (form) => `draft ${form.getAttribute("id")}`;

export const stateOf = (form) =>
  Object.fromEntries(fields(form).map((field) => [nameOf(field), isTicked(field) ? field.checked : field.value]));

export function applyState(form, state) {
  for (const field of fields(form)) {
    if (nameOf(field) in state) field[isTicked(field) ? "checked" : "value"] = state[nameOf(field)];
  }
}

// `values` are by name, as they would be posted.
export function applyValues(form, values) {
  for (const field of fields(form).filter((each) => each.name in values)) {
    if (isTicked(field)) field.checked = field.value === values[field.name];
    else field.value = values[field.name];
  }
}

// First without the pictures, which may be too large for the storage.
export function storeDraft(form) {
  const state = stateOf(form);
  const pictures = fields(form)
    .filter((field) => "picture" in field.dataset)
    .map((field) => field.name);
  try {
    sessionStorage.setItem(
      keyOf(form),
      JSON.stringify(state, (name, value) => (pictures.includes(name) ? undefined : value)),
    );
    sessionStorage.setItem(keyOf(form), JSON.stringify(state));
  } catch {
    // Storage is full or switched off; the form works without it.
  }
}

export function draftOf(form) {
  try {
    return JSON.parse(sessionStorage.getItem(keyOf(form)) ?? "{}");
  } catch {
    return {};
  }
}

// Returns whether a draft took the place of the example. A page that answers a plain post is never replaced.
export function keepDraft(form) {
  const shown = JSON.stringify(stateOf(form));
  if ("example" in form.dataset) applyState(form, draftOf(form));
  addEventListener("pagehide", () => storeDraft(form));
  // A phone may close a tab that is out of sight without any further word.
  document.addEventListener("visibilitychange", () => document.hidden && storeDraft(form));
  // Another page may have changed the draft while this one waited behind the Back button.
  addEventListener("pageshow", (event) => {
    if (!event.persisted) return;
    applyState(form, draftOf(form));
    form.dispatchEvent(new Event("input"));
  });
  return JSON.stringify(stateOf(form)) !== shown;
}
