// Lets the style sheet hide what only a page without scripts needs.
document.documentElement.classList.add("script");

export const all = (selector, root = document) => [...root.querySelectorAll(selector)];
/** @type {(id: string) => any} */
export const byId = (id) => document.getElementById(id);

// An element. Text among its children stays text.
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// Its fields without any chosen file, which is sent once and on purpose.
export function contents(form, extra = {}) {
  const data = new FormData(form);
  for (const chooser of all("[type=file]", form)) data.delete(chooser.name);
  data.delete("downloaded");
  for (const [name, value] of Object.entries(extra)) data.set(name, value);
  return data;
}

// Post a form. A busy or absent server becomes an error like any other; null means that it was cancelled.
export async function post(address, body, signal) {
  try {
    const response = await fetch(address, { method: "POST", body, signal });
    return new Response(await response.blob(), response);
  } catch {
    if (signal?.aborted) return null;
    const detail = "Cannot reach the workshop: check that it is still running.";
    return new Response(JSON.stringify({ detail }), { status: 502 });
  }
}

// Whatever went wrong, it has `errors` by the name of each field at fault.
export async function replyOf(response) {
  const reply = await response.json().catch(() => ({}));
  if (response.ok || reply.errors) return { errors: {}, ...reply };
  return { errors: { "": reply.detail ?? `The server answered ${response.status}: try again.` } };
}

// A sentence if the chosen file is over its field's limit, since the server would hang up on it.
export function tooLarge(chooser) {
  const [file] = chooser.files,
    limit = Number(chooser.dataset.megabytes);
  if (!file || file.size <= limit * 1e6) return "";
  return `That file has ${(file.size / 1e6).toFixed(1)} MB and the limit is ${limit} MB: choose a smaller one.`;
}

export const parsed = async (response) => new DOMParser().parseFromString(await response.text(), "text/html");
export const isPage = (response) => response.headers.get("Content-Type")?.startsWith("text/html");
