// A player's work. Each letter or mark is stored by itself, so a tab can only ever write what was just done in it.
function progressOf(name) {
  const prefix = `cluesmith:${name}:`, values = new Map(), watchers = [];
  const changed = () => watchers.forEach((watcher) => watcher());

  // Storage may be forbidden, as in a private window. The page then works without it.
  function withStorage(use) {
    try {
      use(localStorage);
    } catch {}
  }

  function read() {
    withStorage((storage) => {
      const keys = Object.keys(storage).filter((key) => key.startsWith(prefix));
      for (const key of keys) values.set(key.slice(prefix.length), JSON.parse(storage[key]));
    });
    changed();
  }

  function set(field, value) {
    values.set(field, value);
    withStorage((storage) => storage.setItem(prefix + field, JSON.stringify(value)));
    changed();
  }

  addEventListener("storage", read);
  addEventListener("pageshow", read);
  read();
  return {
    get: (field, otherwise = "") => values.get(field) ?? otherwise,
    set,
    clear: (kept) => [...values.keys()].filter((field) => !kept.test(field)).forEach((field) => set(field, null)),
    watch(watcher) {
      watchers.push(watcher);
      watcher();
    },
  };
}

