// The twin of model/guesses.py, which explains it and gives its rules. One table of cases tests both.

/**
 * @typedef {[pattern: string, replacement: string][]} Rewrites
 * @typedef {object} Rules
 * @property {Rewrites} beforeFolding
 * @property {Rewrites} verbatim
 * @property {[run: string, rewrites: Rewrites][]} readings
 * @property {Record<string, string>} typography
 * @property {Record<string, string>} letters
 * @property {Record<string, number>} cardinals
 * @property {Record<string, number>} ordinals
 * @property {string[]} digitNames
 * @property {string} decoration
 * @property {string} softGap
 * @property {string} firmGap
 * @property {string} numberWord
 */

/**
 * @param {string} guess
 * @param {Rules} rules
 */
export function offeredForms(guess, rules) {
  /** @type {(text: string, rewrites: Rewrites) => string} */
  const rewritten = (text, rewrites) =>
    rewrites.reduce((done, [pattern, replacement]) => done.replace(new RegExp(pattern, "g"), replacement), text);
  const decoration = new RegExp(rules.decoration, "u");

  /** @param {string} character */
  function foldedCharacter(character) {
    if (/[ -~]/.test(character)) return character.toLowerCase();
    if (/[\p{L}\p{N}\p{M}]/u.test(character)) {
      return decoration.test(character) ? "" : (rules.letters[character] ?? character.toLowerCase());
    }
    if (/[\p{Cf}\p{Sk}]/u.test(character)) return "";
    return /[\p{P}\p{Z}\p{Cc}]/u.test(character) ? " " : (rules.typography[character] ?? character);
  }

  /**
   * The twin of digits_of in model/numbers.py.
   * @param {string} run
   */
  function digitsOf(run) {
    const words = run.match(new RegExp(rules.numberWord, "g")).map((word) => word.replace(/[ -]/g, ""));
    /** @type {number[]} */
    const numbers = [];
    for (const word of words) {
      const value = rules.ordinals[word] ?? rules.cardinals[word];
      const last = numbers.at(-1) ?? 0,
        room = last % 1000 === 0 && value > 100 ? 1000 : last % 100 === 0 ? 100 : 10;
      if (value === 1000 && last > 0 && last < 1000) numbers.push(numbers.pop() * 1000);
      else if (value === 100 && last % 100 && last % 1000 < 100 && last < 1e6)
        numbers.push(numbers.pop() + (last % 100) * 99);
      else if (value > 0 && value < room && last % 10 === 0 && last >= 20 && last % 100 !== 10)
        numbers.push(numbers.pop() + value);
      else numbers.push(value);
    }
    return numbers.join("") + (words.at(-1) in rules.ordinals ? "th" : "");
  }

  /** @param {string} reading */
  const exact = (reading) =>
    reading.replaceAll(rules.firmGap, rules.softGap).replace(/[0-9]/g, (digit) => rules.digitNames[Number(digit)]);
  const plain = [...rewritten(guess, rules.beforeFolding)].map((each) => rules.typography[each] ?? each).join("");
  const folded = [...plain.normalize("NFKD")].map(foldedCharacter).join("");
  const forms = new Set([`=${rewritten(folded, rules.verbatim)}`]);
  for (const [run, rewrites] of rules.readings) {
    const reading = rewritten(folded.replace(new RegExp(run, "g"), digitsOf), rewrites);
    if (reading)
      forms
        .add(exact(reading))
        .add(exact(reading.replaceAll(rules.softGap, "")))
        .add(`~${exact(reading)}`);
  }
  forms.delete("=");
  return [...forms];
}
