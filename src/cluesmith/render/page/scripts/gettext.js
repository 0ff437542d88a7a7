// The script's messages, as locale/templates.py gives them.
const messages = JSON.parse(document.getElementById("messages").textContent);

function gettext(message, values = {}) {
  return filled(messages[message], values);
}

function ngettext(singular, plural, count, values = {}) {
  const { forms, by_count } = messages[singular];
  return filled(forms[by_count[count < 100 ? count : 100 + (count % 100)]], { count, ...values });
}

function filled(message, values) {
  return message.replace(/\{(\w+)\}/g, (_, name) => values[name]);
}

