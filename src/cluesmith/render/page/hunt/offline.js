// Keeps the page for when the signal drops. The page itself keeps the cards.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const PATIENCE = 3000,
  opened = () => caches.open(`cluesmith ${location.pathname.replace(/[^/]*$/, "")}`);

/**
 * It is kept only if it is ours: a hotel's network answers any address with a page of its own.
 * @param {RequestCache} cache
 */
async function fetchedPage(cache) {
  const text = await (await fetch("./", { cache })).text();
  if (!text.includes("function fetchedCard")) throw new Error("This is not the hunt's page.");
  // A new response, since one that came by a redirect may not answer a visit.
  const page = new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } });
  await (await opened()).put("./", page.clone());
  return page;
}

worker.addEventListener("install", (event) => {
  worker.skipWaiting();
  event.waitUntil(fetchedPage("force-cache"));
});

/** @param {Request} request */
async function answer(request) {
  const kept = await (await opened()).match("./"),
    fresh = fetchedPage("no-cache").catch(() => kept ?? fetch(request));
  return kept ? Promise.race([fresh, new Promise((give) => setTimeout(give, PATIENCE, kept))]) : fresh;
}

// Other pages beneath this folder are none of our business.
worker.addEventListener("fetch", (event) => {
  const path = event.request.url.slice(worker.registration.scope.length).split(/[?#]/)[0];
  if (event.request.mode === "navigate" && ["", "index.html"].includes(path)) event.respondWith(answer(event.request));
});
