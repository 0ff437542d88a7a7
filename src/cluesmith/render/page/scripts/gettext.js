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
