// The browser's own database. Revisions are kept apart, so that a keystroke does not write them all again.

import { upToDate } from "./format.js";

/**
 * @import { Project } from "./format.js"
 * @typedef {Omit<Project, "revisions"> & { id: string, stamp: string, time: number }} Entry Each save has a new stamp.
 */

const TABLES = ["projects", "revisions"];

/** @type {Promise<IDBDatabase> | null} */
let connection = null;

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function connect() {
  const request = indexedDB.open("cluesmith", 1);
  request.onupgradeneeded = () => TABLES.map((name) => request.result.createObjectStore(name));
  return resultOf(request);
}

/**
 * All of the work is done, or none of it.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(projects: IDBObjectStore, revisions: IDBObjectStore) => Promise<T>} work
 */
async function within(mode, work) {
  try {
    connection ??= connect();
    const transaction = (await connection).transaction(TABLES, mode);
    const finished = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const working = work(transaction.objectStore("projects"), transaction.objectStore("revisions"));
    working.catch(() => transaction.error || transaction.abort());
    return (await Promise.all([working, finished]))[0];
  } catch (error) {
    // The browser may have closed the database, so the next try starts afresh.
    connection = null;
    throw error;
  }
}

/** @type {() => Promise<Entry[]>} */
export const allEntries = () => within("readonly", (projects) => resultOf(projects.getAll()));

/** @type {(id: string) => Promise<{ project: Project, stamp: string } | null>} */
export async function read(id) {
  const [entry, revisions] = await within("readonly", (projects, others) =>
    Promise.all([resultOf(projects.get(id)), resultOf(others.get(id))]),
  );
  if (!entry) return null;
  const { id: _id, time: _time, stamp, ...project } = entry;
  return { project: upToDate({ ...project, revisions }), stamp };
}

/**
 * False if another tab has saved it since this one did, in which case nothing is written.
 * @param {string} id
 * @param {Project} project
 * @param {{ before: string, after: string }} stamps
 * @param {boolean} hasNewRevisions
 */
export const write = (id, { revisions, ...project }, stamps, hasNewRevisions) =>
  within("readwrite", async (projects, others) => {
    const stored = await resultOf(projects.get(id));
    if (stored && stored.stamp !== stamps.before) return false;
    projects.put({ ...project, id, stamp: stamps.after, time: Date.now() }, id);
    if (hasNewRevisions || !stored) others.put(revisions, id);
    return true;
  });

/** @type {(id: string) => Promise<unknown>} */
export const erase = (id) => within("readwrite", async (...tables) => tables.map((table) => table.delete(id)));
