// Keeps the site for use offline. The build puts a line above that defines BUILD.
//
// The page and the notices come from the network when they can, so a visit shows the newest
// deployment. All else is named by content, and comes from the cache. A new worker stores its files
// beside the old ones, and the page last. It clears up only once no tab is open, as one may still
// need the old files.
const HOME = registration.scope;
const CACHE = `backtrack ${HOME}`; // other sites may share the origin
const BY_ADDRESS = { ignoreVary: true }; // a file is the same whoever asks for it

addEventListener("install", (event) => event.waitUntil(store()));
addEventListener("activate", (event) => event.waitUntil(clients.claim().then(clearUp)));
addEventListener("message", (event) => event.waitUntil(storeFiles(BUILD.code)));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (!request.url.startsWith(HOME)) return;
  const path = request.url.slice(HOME.length).split(/[?#]/)[0].replace(/^index\.html$/, "");
  event.respondWith(Object.hasOwn(BUILD.pages, path) ? page(request, path) : file(request));
  if (path === "") event.waitUntil(learnRedirect());
});

async function store() {
  // Code's files are large, so they are kept only for those who have used it.
  const keys = await (await caches.open(CACHE)).keys();
  const codes = keys.some(({ url }) => url.startsWith(`${HOME}code-`));
  await Promise.all([storeFiles({ ...BUILD.files, ...(codes && BUILD.code) }), learnRedirect()]);
  for (const [path, integrity] of Object.entries(BUILD.pages)) await add(path, integrity);
}

function storeFiles(files) {
  const storing = Object.entries(files).map(async ([path, integrity]) => {
    if (!(await stored(path))) await add(path, integrity);
  });
  return Promise.all(storing);
}

// The browser has most files from the visit itself; if its copy is bad, the host is asked.
async function add(path, integrity) {
  const cache = await caches.open(CACHE);
  const keep = async (options) => cache.put(HOME + path, storable(await fetch(HOME + path, options)));
  await keep({ integrity }).catch(() => keep({ integrity, cache: "reload" }));
}

// Our address without its last slash is out of scope, and only a header could widen that. So it
// works offline just as long as the browser remembers the host's redirect.
async function learnRedirect() {
  const bare = HOME.slice(0, -1);
  if (bare !== location.origin) await fetch(bare, { redirect: "manual" }).catch(() => undefined);
}

// A cache refuses `Vary: *`.
function storable(response) {
  if (!response.headers.get("Vary")?.includes("*")) return response;
  const headers = new Headers(response.headers);
  headers.delete("Vary");
  return new Response(response.body, { headers });
}

async function clearUp() {
  if (registration.installing || registration.waiting) return; // a newer worker's files
  const cache = await caches.open(CACHE);
  const ours = { ...BUILD.files, ...BUILD.code, ...BUILD.pages };
  for (const { url } of await cache.keys()) {
    if (!(url.slice(HOME.length) in ours)) await cache.delete(url, BY_ADDRESS);
  }
}

const stored = (request) =>
  caches.match(request, { cacheName: CACHE, ...BY_ADDRESS }).catch(() => undefined);

const inTrouble = ({ status }) => status >= 500 || status === 429;

async function page(request, path) {
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  const answered = fresh.catch(() => undefined);
  // A developer's server is heard out: it may be building, or have an error to show.
  if (!BUILD.patience) return (await answered) ?? (await stored(HOME + path)) ?? fresh;
  const silence = new Promise((resolve) => setTimeout(resolve, BUILD.patience * 1000));
  const response = await Promise.race([answered, silence]);
  return response && !inTrouble(response) ? response : ((await stored(HOME + path)) ?? fresh);
}

async function file(request) {
  return (await stored(request)) ?? fetch(request);
}
