// The service worker: after one visit the page opens with no network.

/** @type {any} */
const worker = globalThis;
const FAMILY = `least-squares ${worker.registration.scope} `;
const CACHE = FAMILY + RELEASE;

worker.addEventListener("install", (/** @type {any} */ event) => {
  // Every other name changes with its content.
  const requests = [new Request("index.html", { cache: "no-cache" }), ...FILES];
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(requests)));
  worker.skipWaiting();
});

worker.addEventListener("activate", (/** @type {any} */ event) => {
  const isOld = (/** @type {string} */ name) => name.startsWith(FAMILY) && name !== CACHE;
  const tidy = async () => {
    for (const name of (await caches.keys()).filter(isOld)) await caches.delete(name);
  };
  event.waitUntil(tidy());
});

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  const name = new URL(request.url).pathname.slice(
    new URL(worker.registration.scope).pathname.length,
  );
  const kept = (/** @type {string} */ file) => caches.match(file, { cacheName: CACHE });
  if (name === "" || name === "index.html") {
    // The network comes first, so that a new release is seen at once.
    const offline = async () => new Response(await (await kept("index.html"))?.blob());
    event.respondWith(fetch(request, { cache: "no-cache" }).catch(offline));
  } else if (FILES.includes(name)) {
    event.respondWith(kept(name).then((found) => found ?? fetch(request)));
  }
});
