// The bar at the foot of the window, which is in sight wherever the user is: problems, remarks and slow work.

import { all, byId, element, post, replyOf } from "./shared.js";

// By source, such as the preview or a download: its errors, by the name of each field.
const sources = new Map();
let elsewhere = [],
  shown = "";

export function reveal(control) {
  for (let fold = control.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  control.scrollIntoView({ block: "center" });
  control.focus({ preventScroll: true });
}

function draw() {
  const errors = Object.assign({}, ...sources.values());
  const controlFor = (name) => byId(name) ?? (name ? document.getElementsByName(name)[0] : null);
  for (const note of all("form .error[id$=-error]")) {
    const name = note.id.replace(/-error$/, "");
    note.textContent = errors[name] ?? "";
    byId(name)?.setAttribute("aria-invalid", name in errors);
    if (name in errors) note.closest("details")?.setAttribute("open", "");
  }
  const problems = [
    ...Object.entries(errors).map(([name, text]) => ({ text, find: () => controlFor(name) })),
    ...elsewhere,
  ];
  // The same words are not announced twice.
  if (shown === JSON.stringify(problems)) return;
  shown = JSON.stringify(problems);
  const [first] = problems;
  if (!first) return byId("problems").replaceChildren();
  const more = problems.length > 1 ? ` (And ${problems.length - 1} more.)` : "";
  const show = element("button", { type: "button", onclick: () => reveal(first.find()) }, "Show me");
  byId("problems").replaceChildren(element("p", {}, first.text + more), first.find() ? show : "");
}

// `others` are problems that belong to no field, each with its `text` and a way to `find` its control.
export function showErrors(source, errors, others = elsewhere) {
  sources.set(source, errors);
  elsewhere = others;
  draw();
}

// An error from a button stays until its field, or any field if it has none, is changed.
export function forgetErrorsAbout(name) {
  for (const [source, errors] of sources) {
    if (source !== "preview")
      sources.set(source, Object.fromEntries(Object.entries(errors).filter(([at]) => at && at !== name)));
  }
  say([]);
  draw();
}

export function say(sentences) {
  const close = element("button", { type: "button", onclick: () => say([]) }, "Close");
  byId("said").replaceChildren(
    ...(sentences.length ? [element("div", {}, ...sentences.map((each) => element("p", {}, each))), close] : []),
  );
}

// Posts, while the bar says what is going on and offers to stop it.
let running = null;
export async function postSlowly(words, address, body) {
  running?.abort();
  const mine = new AbortController();
  running = mine;
  const cancel = element("button", { type: "button", onclick: () => mine.abort() }, "Cancel");
  const notice = setTimeout(() => byId("busy").replaceChildren(element("p", {}, words), cancel), 250);
  const response = await post(address, body, mine.signal);
  clearTimeout(notice);
  if (running === mine) byId("busy").replaceChildren();
  return response;
}

// Saves the reply as a file, and returns true. If there is none, `refused` gets the reasons.
export async function download(address, body, refused) {
  say([]);
  const response = await postSlowly("Making your file…", address, body);
  if (!response) return;
  if (!response.ok) return void refused(await replyOf(response));
  showErrors("download", {});
  showErrors("open", {});
  const name = response.headers.get("Content-Disposition").match(/filename="(.+)"/)[1];
  const link = element("a", { href: URL.createObjectURL(await response.blob()), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  say(JSON.parse(response.headers.get("Cluesmith-Warnings") ?? "[]"));
  return true;
}

// The page must be able to scroll clear of the bar.
new ResizeObserver(() =>
  document.documentElement.style.setProperty("--bar", `${byId("status").offsetHeight}px`),
).observe(byId("status"));
