const byId = (id) => document.getElementById(id);
const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const ARROWS = { ArrowLeft: [-1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowRight: [1, 0] };

// Properties that start with "on" are listeners, and the rest attributes. Text among the children stays text.
function element(tag, properties = {}, ...children) {
  const isDrawn = ["svg", "g", "path", "circle", "text"].includes(tag);
  const made = document.createElementNS(`http://www.w3.org/${isDrawn ? "2000/svg" : "1999/xhtml"}`, tag);
  for (const [name, value] of Object.entries(properties)) {
    if (name.startsWith("on")) made[name] = value;
    else made.setAttribute(name, value);
  }
  made.append(...children);
  return made;
}

const signButton = (sign, name, onclick) => element("button", { type: "button", class: "sign", "aria-label": name, onclick }, sign);

// Four buttons that do what the arrow keys do.
function arrowButtons(move) {
  const names = [gettext("Left"), gettext("Up"), gettext("Down"), gettext("Right")];
  return Object.values(ARROWS).map((step, at) => signButton("←↑↓→"[at], names[at], () => move(...step)));
}

// Without moving the caret of a field that is right already.
function setValue(field, value) {
  if (field.value !== value) field.value = value;
}

