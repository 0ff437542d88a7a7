// The script's messages, as locale/templates.py gives them.
/** @type {Record<string, string>} */
const messages = JSON.parse(document.getElementById("messages").textContent);

/**
 * @param {string} message
 * @param {Record<string, string | number>} values
 */
export function gettext(message, values = {}) {
  return messages[message].replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/**
 * For a card in another language than its page's.
 * @param {string} locale
 * @param {Record<string, string>} translated
 */
export function speak(locale, translated) {
  document.documentElement.lang = locale;
  Object.assign(messages, translated);
}
