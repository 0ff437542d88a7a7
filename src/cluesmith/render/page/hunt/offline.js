// Keeps the page and each opened card for when the signal drops. The host is asked first, since a card may be replaced.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

const PATIENCE = 4000,
  opened = () => caches.open(`cluesmith ${location.pathname.replace(/[^/]*$/, "")}`);

worker.addEventListener("install", (event) => {
  worker.skipWaiting();
  event.waitUntil(opened().then((cache) => cache.add(new Request("./", { cache: "force-cache" }))));
});

/** @param {Request} request */
async function answer(request) {
  const cache = await opened(),
    name = request.mode === "navigate" ? "./" : request,
    kept = await cache.match(name);
  const fresh = fetch(request).then((response) => {
    if (!response.ok) return kept ?? response;
    cache.put(name, response.clone());
    return response;
  });
  return kept
    ? Promise.race([fresh.catch(() => kept), new Promise((give) => setTimeout(give, PATIENCE, kept))])
    : fresh;
}

// Other pages beneath this folder are none of our business.
worker.addEventListener("fetch", (event) => {
  const path = event.request.url.slice(worker.registration.scope.length).split(/[?#]/)[0];
  if (event.request.url.startsWith(worker.registration.scope) && /^(index\.html|cards\/\w+\.bin)?$/.test(path))
    event.respondWith(answer(event.request));
});
