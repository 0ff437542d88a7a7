// Talking to a live hunt's server.

import { inHex } from "cluesmith/lock.js";

/** @typedef {{ status: number, reason?: string, detail?: string, seconds?: number } & Record<string, any>} Reply */

// In milliseconds. The server sends something at least every twenty seconds.
const PATIENCE = 15000,
  SILENCE = 45000,
  RETRY = 1000;

// The folder of this page, even where a proxy has taken the slash off its end.
export const FOLDER = location.pathname.replace(/\/(index\.html|staff|projector)?$/, "/").replace(/\/?$/, "/");
export const KEY = decodeURIComponent(location.hash.slice(1));
const AUTHORIZED = { Authorization: `Bearer ${encodeURI(KEY).replaceAll("%20", " ")}` };

export const newId = () => inHex(crypto.getRandomValues(new Uint8Array(12)));

/**
 * Null if it fails.
 * @type {(route: string) => Promise<Response | null>}
 */
export async function fetched(route) {
  try {
    const response = await fetch(`${FOLDER}api/${route}`, { headers: AUTHORIZED });
    return response.ok ? response : null;
  } catch {
    return null;
  }
}

/**
 * Its status is 0 if our server did not answer, whoever else may have.
 * @type {(route: string, body: object) => Promise<Reply>}
 */
export async function post(route, body) {
  try {
    const response = await fetch(`${FOLDER}api/${route}`, {
      method: "POST",
      headers: { ...AUTHORIZED, "Content-Type": "application/json" },
      body: JSON.stringify(body),
      // Under the page's own policy, a browser would give its origin as "null".
      referrerPolicy: "same-origin",
      signal: AbortSignal.timeout(PATIENCE),
    });
    const reply = await response.json();
    return { ...reply, status: response.ok || reply.reason ? response.status : 0 };
  } catch {
    return { status: 0 };
  }
}

/** @type {(response: Response, heard: (data: any) => void) => Promise<void>} */
async function readEvents(response, heard) {
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (rest + chunk.value).split("\n");
    rest = lines.pop();
    for (const line of lines) if (line.startsWith("data:")) heard(JSON.parse(line.slice(5)));
  }
}

/**
 * Follows a stream of views for good. EventSource would need the key in an address, where proxies log it.
 * @param {string} route
 * @param {(view: any) => void} show
 * @param {(reason: string) => void} lost It gets the server's reason, or nothing if there was no answer.
 */
export async function follow(route, show, lost) {
  let line = new AbortController();
  // A browser has only six lines to one host, and each scanned card opens a tab.
  document.addEventListener("visibilitychange", () => document.hidden && line.abort("hidden"));
  addEventListener("offline", () => line.abort());
  while (true) {
    if (document.hidden) await new Promise((go) => document.addEventListener("visibilitychange", go, { once: true }));
    const mine = new AbortController();
    line = mine;
    let reason = "",
      timer = setTimeout(() => mine.abort(), PATIENCE);
    try {
      const response = await fetch(`${FOLDER}api/${route}`, { headers: AUTHORIZED, signal: mine.signal });
      if (!response.ok) reason = (await response.json()).reason;
      else
        await readEvents(response, (view) => {
          clearTimeout(timer);
          timer = setTimeout(() => mine.abort(), SILENCE);
          show(view);
        });
    } catch {
      // It is tried again below.
    }
    clearTimeout(timer);
    if (mine.signal.reason === "hidden") continue;
    lost(reason);
    if (["key", "replaced"].includes(reason)) return;
    await new Promise((go) => setTimeout(go, RETRY * (0.5 + Math.random())));
  }
}
