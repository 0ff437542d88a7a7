// Talking to the server, in JSON.

/**
 * @typedef {object} Field One option, as web/workshop/fields.py describes it.
 * @property {string} name
 * @property {string} label
 * @property {string} [help]
 * @property {string} [placeholder]
 * @property {string} [sort]
 * @property {string} [usual]
 * @property {string} [group]
 * @property {boolean} [common]
 * @property {string} [locale] Of a column that translates another.
 * @property {number} [longest]
 * @property {string[]} [kinds]
 * @property {[string, string][]} [choices]
 *
 * @typedef {{ file: string, label: string, group?: string }} Download
 * @typedef {{ name: string, label: string, summary: string, example: string, takesWords: boolean, downloads: Download[] }} Kind
 * @typedef {{ source: string, description: string }} Image
 *
 * @typedef {object} Setup From web/workshop/setup.py.
 * @property {Kind[]} kinds
 * @property {Record<string, Field[]>} fields
 * @property {Record<string, Field[]>} columns
 * @property {Record<string, string>} solveLabels
 * @property {[string, string][]} wordLists
 * @property {string[]} extras
 * @property {string[]} samples
 * @property {{ sort: import("./projects/format.js").Sort, draft: import("./projects/format.js").Changes }[]} examples
 */

export class Refusal extends Error {
  /**
   * @param {{ detail?: string, field?: string, mistakes?: { row: number, column: string, detail: string }[] }} reply
   * @param {number} status
   */
  constructor(reply, status) {
    super(reply.detail ?? `The server answered ${status}: try again.`);
    this.field = reply.field ?? "";
    this.mistakes = reply.mistakes ?? [];
    // Whether the same request may well succeed in a moment.
    this.isPassing = [502, 503, 504].includes(status);
  }
}

/**
 * It throws a `Refusal`, or the signal's reason if it was cancelled.
 * @param {string} route
 * @param {object} [body]
 * @param {AbortSignal} [signal]
 */
export async function request(route, body, signal) {
  const sent = body && { method: "POST", body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  let response;
  try {
    const started = await fetch(`workshop/${route}`, { ...sent, signal });
    response = new Response(await started.blob(), started);
  } catch {
    signal?.throwIfAborted();
    throw new Refusal({ detail: "The workshop’s server cannot be reached: check that it is still running." }, 502);
  }
  if (!response.ok) throw new Refusal(await response.json().catch(() => ({})), response.status);
  return response;
}

/** @type {(route: string, body?: object, signal?: AbortSignal) => Promise<any>} */
export const call = async (route, body, signal) => (await request(route, body, signal)).json();

/** Filled in once, before the first page is drawn. */
export const setup = /** @type {Setup} */ ({});
