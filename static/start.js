// Runs before Python can: shows the right panel, loads the runtime with a progress bar, and says
// so if that fails. The build puts this script inline, after a line that defines BUILD.
(() => {
  const KINDS = typeof BUILD === "undefined" ? [] : BUILD.kinds;
  const MODES = ["solve", "watch", "code", "play"];
  const SILENCE_SECONDS = 30;
  const PROGRESS_STEPS = 20;

  const NOT_SERVED =
    "This page needs a web server. In the project's folder, run “python serve.py”.";
  const NO_WEBASSEMBLY =
    "Backtrack needs WebAssembly, which this browser lacks or has turned off. " +
    "Allow it for this site, or use a recent Chrome, Firefox or Safari.";
  const NOT_LOADED = "Backtrack could not be loaded. Check your connection and try again.";
  const NOT_STARTED = "Backtrack could not start. Try again, or use a more recent browser.";

  const root = document.documentElement;
  const element = (name) => document.getElementById(`startup-${name}`);
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const partOf = (path) => path.match(/python\/(\w+)/)?.[1];
  const browserFetch = window.fetch;
  let watchdog;

  // The poster is a tab's first example, so it shows only where nothing else can be coming.
  function choosePanel() {
    const [version, kind, mode] = location.hash.match(/^#?(v1\/)?([^/]*)\/?([^/]*)/).slice(1);
    const isTab = KINDS.includes(kind);
    root.dataset.kind = isTab ? kind : KINDS[0];
    root.dataset.mode = isTab && MODES.includes(mode) ? mode : MODES[0];
    root.dataset.coming = isTab ? (version ? "link" : "") : kind;
    const isExample = !root.dataset.coming && root.dataset.mode === MODES[0] && !hasWork();
    root.toggleAttribute("data-poster", isExample);
  }

  async function fail(message) {
    await parsed;
    if (root.dataset.state !== "loading") return;
    root.dataset.state = "failed";
    element("progress").hidden = true;
    element("message").textContent = message;
    element("retry").hidden = message === NOT_SERVED;
    element("retry").onclick = retry;
  }

  // A reload alone would use the browser's copy of a damaged file again.
  async function retry() {
    element("retry").disabled = true;
    const scripts = [...document.querySelectorAll("link[rel=modulepreload]")];
    const paths = [...scripts.map((link) => link.href), ...Object.keys(BUILD.sizes)];
    const renewed = paths.map((path) => browserFetch(path, { cache: "reload" }));
    await Promise.race([Promise.allSettled(renewed), new Promise((go) => setTimeout(go, 2000))]);
    location.reload();
  }

  // Silence counts as failure, but loading goes on: Python may yet arrive and set "ready".
  // It is counted second by second, since the clock runs on while the page is suspended.
  function failAfter(seconds, message) {
    clearTimeout(watchdog);
    if (seconds === 0) fail(message);
    else if (root.dataset.state !== "ready") {
      watchdog = setTimeout(failAfter, 1000, seconds - 1, message);
    }
  }

  async function report(fraction) {
    const loaded = fraction === 1;
    failAfter(SILENCE_SECONDS, loaded ? NOT_STARTED : NOT_LOADED);
    await parsed;
    if (root.dataset.state !== "loading") return;
    // In steps, since every repaint takes time from loading.
    const shown = (0.9 * Math.floor(fraction * PROGRESS_STEPS)) / PROGRESS_STEPS;
    if (element("progress").position !== shown) element("progress").value = shown;
    const message = loaded ? "Starting Python…" : "Loading Python…";
    if (element("message").textContent !== message) element("message").textContent = message;
  }

  function unlessBlocked(read) {
    try {
      return read();
    } catch {
      return undefined; // storage is blocked
    }
  }

  const hasServiceWorker = () => unlessBlocked(() => navigator.serviceWorker.controller);
  const storedCopy = (path) =>
    hasServiceWorker() && caches.match(path, { ignoreVary: true }).catch(() => undefined);
  const hasWork = () =>
    ["localStorage", "sessionStorage"]
      .flatMap((area) => unlessBlocked(() => Object.keys(window[area])) ?? [])
      .some((key) => key.startsWith("backtrack/"));

  // Solve, Watch and Play start with their own parts of our Python. Any other screen gets them all,
  // and so does a visitor who has them stored, as an import cannot count on the service worker.
  function awaitedFiles() {
    const { kind, mode, coming } = root.dataset;
    const canWait = !hasServiceWorker() && mode !== "code" && ["", "link"].includes(coming);
    const isAwaited = (part) => !part || !canWait || ["shell", kind, mode].includes(part);
    const files = Object.entries(BUILD.sizes).filter(([path]) => isAwaited(partOf(path)));
    root.dataset.parts = files.flatMap(([path]) => partOf(path) ?? []).join(" ");
    return files;
  }

  // Asks for the big files and counts their bytes. Pyodide takes no responses as arguments, so it
  // is handed these when it comes to fetch the same addresses.
  function download(files) {
    const total = files.reduce((sum, [, size]) => sum + size, 0);
    const responses = new Map();
    let received = 0;

    async function count(response, size) {
      const reader = response.clone().body.getReader();
      for (let chunk; (chunk = (await reader.read()).value); size -= chunk.length) {
        report((received += chunk.length) / total);
      }
      if (!response.ok || size !== 0) throw new Error(`${response.url} did not arrive whole.`);
    }

    // Counting takes a tenth of a repeat visit, and a stored file is known to be whole. It comes
    // soonest straight from the cache, but only a fetch brings WebAssembly's compiled code with it.
    async function get(path, size) {
      const isWasm = path.endsWith(".wasm");
      const [stored, fetched] = await Promise.all([storedCopy(path), isWasm && browserFetch(path)]);
      const response = fetched || stored || (await browserFetch(path));
      return [response, stored ? report((received += size) / total) : count(response, size)];
    }

    function ask([path, size], turn = Promise.resolve()) {
      const asked = turn.then(() => get(path, size));
      responses.set(
        new URL(path, location).href,
        asked.then(([response]) => response),
      );
      return asked.then(([, counted]) => counted);
    }

    // Our own parts come last, so that they arrive while Python starts.
    const runtime = Promise.all(files.filter(([path]) => !partOf(path)).map((file) => ask(file)));
    const parts = files.filter(([path]) => partOf(path)).map((file) => ask(file, runtime));
    window.fetch = (url, ...rest) => {
      const response = responses.get(String(url));
      responses.delete(String(url));
      if (!responses.size) window.fetch = browserFetch;
      return response ?? browserFetch(url, ...rest);
    };
    return Promise.all([runtime, ...parts]);
  }

  // Only once the page is ready, so that storing it and offering to install it delay no start.
  function storeForOffline() {
    new MutationObserver(async (_, observer) => {
      if (root.dataset.state !== "ready") return;
      observer.disconnect();
      const manifest = { rel: "manifest", href: `${root.dataset.assets}manifest.webmanifest` };
      document.head.append(Object.assign(document.createElement("link"), manifest));
      try {
        const registration = await navigator.serviceWorker.register("service-worker.js");
        await registration.update();
      } catch {
        // Storage is blocked, or the network is down. The page works all the same.
      }
    }).observe(root, { attributeFilter: ["data-state"] });
  }

  function start() {
    root.dataset.assets = new URL(BUILD.assets, location).href;
    report(0);
    const downloaded = download(awaitedFiles());
    // The interpreter first, as it shields PyScript from blocked storage.
    const imported = parsed
      .then(() => import(`${root.dataset.assets}interpreter.js`))
      .then(() => import(new URL(BUILD.pyscript, location)));
    const arrived = Promise.all([downloaded, imported]).catch(() => fail(NOT_LOADED));
    // A file that was cut off also stops Python, but is the better explanation.
    const stopped = () => arrived.then(() => fail(NOT_STARTED));
    addEventListener("backtrack:failed", stopped);
    addEventListener("unhandledrejection", ({ reason }) =>
      reason instanceof TypeError ? fail(NOT_LOADED) : stopped(),
    );
    storeForOffline();
  }

  root.toggleAttribute("data-embed", new URLSearchParams(location.search).has("embed"));
  choosePanel();
  addEventListener("hashchange", () => root.dataset.state !== "ready" && choosePanel());
  addEventListener("input", () => root.removeAttribute("data-poster"), { once: true });
  if (location.protocol === "file:" || typeof BUILD === "undefined") fail(NOT_SERVED);
  else if (typeof WebAssembly === "undefined") fail(NO_WEBASSEMBLY);
  else start();
})();
