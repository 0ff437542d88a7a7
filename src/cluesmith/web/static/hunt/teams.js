// The list of teams. Each has an id, so that a change to one leaves the others alone.

import { all, box, button, element, fill, show } from "../dom.js";
import { languagesOf } from "../fields.js";
import { setup } from "../service.js";
import { otherLocales, withTranslations } from "../table/rows.js";

/**
 * @import { Team } from "../projects/format.js"
 * @import { Store } from "../projects/store.js"
 */

/**
 * @param {Store} store
 * @param {() => Map<number, string[]>} shownRoutes By id, those in the result.
 */
export function teamList(store, shownRoutes) {
  const languages = languagesOf(setup.fields.hunt.find((field) => field.name === "locale"));
  const list = element("ol", { class: "teams", id: "team_names", tabindex: "-1" });
  /**
   * The routes that the author has seen go with their teams, since dealing for another number would change them all.
   * @type {() => Team[]}
   */
  const withRoutes = () =>
    store.draft.teams.map((team) => ({ ...team, route: shownRoutes().get(team.id) ?? team.route }));

  function add() {
    const id = store.draft.lastTeam + 1;
    store.edit({ teams: [...withRoutes(), { id, name: "" }], lastTeam: id });
    all("input", list).at(-1).focus();
  }

  /** @param {Team} team */
  function item({ id }) {
    const name = element("input", {
      "aria-label": `Name of team ${id}`,
      placeholder: `Team ${id}`,
      autocomplete: "off",
    });
    name.oninput = () =>
      store.edit(
        { teams: store.draft.teams.map((team) => (team.id === id ? { ...team, name: name.value } : team)) },
        `team ${id}`,
      );
    const remove = () => {
      store.edit({ teams: withRoutes().filter((team) => team.id !== id) });
      list.focus();
    };
    const attributes = { "aria-label": `Remove team ${id}`, class: "quiet", disabled: store.draft.teams.length < 2 };
    const language = element(
      "select",
      { "aria-label": `Language of team ${id}` },
      new Option("Same language", ""),
      ...languages.map(([code, label]) => new Option(label, code)),
    );
    language.onchange = () => {
      const teams = store.draft.teams.map((team) => (team.id === id ? { ...team, locale: language.value } : team));
      const isOther = otherLocales({ ...store.draft, teams }).includes(language.value);
      store.edit({ teams, ...(isOther && withTranslations(store.draft, language.value)) });
    };
    return element("li", {}, name, language, button("✕", remove, attributes));
  }

  let drawn = "";
  store.watch(() => {
    const { teams } = store.draft;
    const ids = teams.map((team) => team.id).join();
    if (ids !== drawn) fill(list, ...teams.map(item));
    drawn = ids;
    for (const [at, input] of list.querySelectorAll("input").entries()) show(input, teams[at].name);
    for (const [at, select] of list.querySelectorAll("select").entries()) select.value = teams[at].locale ?? "";
  });
  return box("field", list, element("p", { class: "error", "data-error": "team_names" }), button("Add a team", add));
}
