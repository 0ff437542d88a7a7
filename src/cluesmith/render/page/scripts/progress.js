// A player's work. Each letter or mark is stored by itself, so a tab can only ever write what was just done in it.

/** @typedef {ReturnType<typeof progressOf>} Progress */

/** @param {string} name */
export function progressOf(name) {
  const prefix = `cluesmith:${name}:`,
    values = new Map();
  /** @type {(() => void)[]} */
  const watchers = [];

  function changed() {
    for (const watcher of watchers) watcher();
  }

  /**
   * Storage may be forbidden, as in a private window. The page then works without it.
   * @param {(storage: Storage) => void} use
   */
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

  /**
   * @param {string} field
   * @param {unknown} value
   */
  function set(field, value) {
    values.set(field, value);
    withStorage((storage) => storage.setItem(prefix + field, JSON.stringify(value)));
    changed();
  }

  addEventListener("storage", read);
  addEventListener("pageshow", read);
  read();
  return {
    /** @type {(field: string, otherwise?: unknown) => any} */
    get: (field, otherwise = "") => values.get(field) ?? otherwise,
    set,
    /** @param {RegExp} kept */
    clear(kept) {
      for (const field of [...values.keys()]) if (!kept.test(field)) set(field, null);
    },
    /** @param {() => void} watcher */
    watch(watcher) {
      watchers.push(watcher);
      watcher();
    },
  };
}
