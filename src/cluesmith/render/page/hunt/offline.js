// Keeps the page and each opened card for when the signal drops. The host is asked first, since a card may be replaced.
const PATIENCE = 4000, opened = () => caches.open(`cluesmith ${location.pathname.replace(/[^/]*$/, "")}`);

addEventListener("install", (event) => {
  skipWaiting();
  event.waitUntil(opened().then((cache) => cache.add(new Request("./", { cache: "force-cache" }))));
});

async function answer(request) {
  const cache = await opened(), name = request.mode === "navigate" ? "./" : request, kept = await cache.match(name);
  const fresh = fetch(request).then((response) => {
    if (!response.ok) return kept ?? response;
    cache.put(name, response.clone());
    return response;
  });
  return kept ? Promise.race([fresh.catch(() => kept), new Promise((give) => setTimeout(give, PATIENCE, kept))]) : fresh;
}

// Other pages beneath this folder are none of our business.
addEventListener("fetch", (event) => {
  const path = event.request.url.slice(registration.scope.length).split(/[?#]/)[0];
  if (event.request.url.startsWith(registration.scope) && /^(index\.html|cards\/\w+\.bin)?$/.test(path)) event.respondWith(answer(event.request));
});
