// Keeps the site for use offline. The build puts a line above that defines BUILD.
//
// The page comes from the network when it can, so a visit shows the newest deployment. All else is
// named by content, and comes from the cache. A new worker stores its files beside the old ones,
// and the page last. It clears up only once no tab is open, as one may still need the old files.
const HOME = registration.scope;
const CACHE = `backtrack ${HOME}`; // other sites may share the origin

addEventListener("install", (event) => event.waitUntil(store()));
addEventListener("activate", (event) => event.waitUntil(clients.claim().then(clearUp)));
addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.split(/[?#]/)[0];
  if (address === HOME || address === `${HOME}index.html`) event.respondWith(page(request));
  else if (address.startsWith(HOME)) event.respondWith(file(request));
});

async function store() {
  const cache = await caches.open(CACHE);
  // The browser has most files from the visit itself; if its copy is bad, the host is asked.
  const add = (path, integrity) =>
    cache
      .add(new Request(path, { integrity }))
      .catch(() => cache.add(new Request(path, { integrity, cache: "reload" })));
  const storing = Object.entries(BUILD.files).map(async ([path, integrity]) => {
    if (!(await cache.match(path))) await add(path, integrity);
  });
  await Promise.all(storing);
  await add(HOME, BUILD.page);
}

async function clearUp() {
  if (registration.installing || registration.waiting) return; // a newer worker's files
  const cache = await caches.open(CACHE);
  for (const { url } of await cache.keys()) {
    if (url !== HOME && !(url.slice(HOME.length) in BUILD.files)) await cache.delete(url);
  }
}

const stored = (request) => caches.match(request, { cacheName: CACHE }).catch(() => undefined);

async function page(request) {
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  const silence = new Promise((resolve) => {
    if (BUILD.patience) setTimeout(resolve, BUILD.patience * 1000);
  });
  const response = await Promise.race([fresh.catch(() => undefined), silence]);
  return response ?? (await stored(HOME)) ?? fresh;
}

async function file(request) {
  return (await stored(request)) ?? fetch(request);
}
