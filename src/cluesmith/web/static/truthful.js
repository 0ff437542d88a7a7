// Fields that depend on each other, kept so that the form never misstates its result.

export function keepTruthful(form, changed) {
  const { assist, sample, teams, team_names: names } = form.elements;
  if (assist && sample) {
    if (changed === sample && sample.value.trim()) assist.value = "sample";
    // A sample that is not in use stays typed, but is not sent.
    sample.disabled = assist.value !== "sample" && sample.value.trim() !== "";
  }
  if (teams && names) {
    // Commas within quotation marks are part of a name.
    const count = names.value
      .replace(/"[^"]*"/g, "name")
      .split(/[,;\n]/)
      .filter((name) => name.trim()).length;
    teams.readOnly = count > 0;
    if (count) teams.value = count;
  }
}
