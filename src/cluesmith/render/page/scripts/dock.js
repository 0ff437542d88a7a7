// The panel at the foot of the screen, which shows the tile or cell in hand with the look-up beside it.
function makeDock(leave, ...parts) {
  const panel = element("aside", { id: "dock", hidden: "", "aria-label": gettext("Working area") }, ...parts);
  document.body.append(panel);

  // Some browsers lay their keyboard over the page instead of shortening it.
  function place() {
    const covered = visualViewport.scale > 1 ? 0 : Math.max(0, innerHeight - visualViewport.height - visualViewport.offsetTop);
    panel.style.bottom = `${covered}px`;
    document.documentElement.style.setProperty("--dock", `${panel.hidden ? 0 : panel.offsetHeight + covered}px`);
  }
  visualViewport.onresize = visualViewport.onscroll = place;

  function show(target) {
    panel.hidden = !target;
    place();
    target?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  function close() {
    leave();
    show(null);
  }
  panel.querySelector(".head").append(signButton("✕", gettext("Close"), close));
  document.addEventListener("keydown", (event) => event.key === "Escape" && !panel.hidden && close());
  document.addEventListener("focusin", ({ target }) => target.closest("#dock, #puzzle") || show(null));
  return show;
}

// A copy of a part of a drawing, given as [left, top, width, height] in fractions of it.
function closeUp(drawing, [left, top, width, height]) {
  const copy = drawing.querySelector("svg").cloneNode(true), whole = copy.viewBox.baseVal;
  const box = [left * whole.width, top * whole.height, width * whole.width, height * whole.height];
  copy.setAttribute("viewBox", box.join(" "));
  copy.setAttribute("width", box[2]);
  copy.setAttribute("height", box[3]);
  copy.setAttribute("aria-hidden", "true");
  return copy;
}

// The list has a fixed height, so that nothing jumps while it narrows.
function makeLookup(write) {
  const buttons = all("button", byId("entries").content.cloneNode(true));
  const plain = (text) => text.normalize("NFD").replace(/\p{M}|[()]/gu, "").replace(/\s/g, "").toLowerCase();
  const nothing = element("p", { role: "status" });
  const list = element("div", { class: "entries" });
  const field = element("input", { type: "search", "aria-label": gettext("Look up"), placeholder: gettext("Look up"), autocomplete: "off", autocorrect: "off", autocapitalize: "off" });
  for (const button of buttons) button.onclick = () => write(button.dataset.letters);

  function narrow(text) {
    const wanted = plain(text), terms = (button) => button.dataset.terms.split("\n").map(plain);
    const pattern = /^[01?]*\?[01?]*$/.test(wanted) && new RegExp(`^${wanted.replaceAll("?", "[01]")}`);
    const fits = buttons.filter((button) => terms(button).some((term) => (pattern ? pattern.test(term) : term.startsWith(wanted))));
    const isExact = (button) => Boolean(wanted) && terms(button).includes(wanted);
    nothing.textContent = fits.length ? "" : gettext("Nothing matches.");
    list.replaceChildren(...fits.filter(isExact), ...fits.filter((button) => !isExact(button)), nothing);
    list.scrollTop = 0;
  }
  field.oninput = () => narrow(field.value);
  field.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    list.querySelector("button")?.click();
  };
  narrow("");
  return { field, list, narrow, isEmpty: !buttons.length };
}

