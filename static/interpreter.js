// What PyScript loads as its interpreter, on the page and in workers: Pyodide, with the pruned
// standard library and our own modules. Lines that the build puts above define BUILD.
const locate = (path) => new URL(`../${path}`, import.meta.url).href;

// start.js names the parts that the page waits for. Python fetches the others: see browser/later.py.
const PARTS = globalThis.document?.documentElement.dataset.parts.split(" ") ?? BUILD.parts;
const ARCHIVES = {
  "/stdlib.zip": locate(`${BUILD.stdlib}stdlib.gzip`),
  ...Object.fromEntries(
    PARTS.map((part) => [`/${part}.zip`, new URL(`python/${part}.gzip`, import.meta.url).href]),
  ),
};

const restoreIndexedDB = standInForIndexedDB();

export async function loadPyodide(options) {
  restoreIndexedDB();
  const archives = Promise.all(Object.values(ARCHIVES).map(fetchArchive));
  const starting = startPyodide(options, archives);
  const [pyodide] = await Promise.all([starting, archives]);
  // PyScript writes the source of its package to the working directory, but we have its bytecode.
  pyodide.runPython("import sys; sys.path.remove('')");
  return pyodide;
}

async function startPyodide(options, archives) {
  const { loadPyodide } = await import(locate(`${BUILD.runtime}pyodide.mjs`));
  const paths = Object.keys(ARCHIVES);
  const starting = loadPyodide({
    ...options,
    indexURL: locate(BUILD.runtime),
    lockFileContents: { info: BUILD.info, packages: {} },
    // Pyodide cannot unpack our standard library, so it gets an empty one, and ours comes first.
    stdLibURL: URL.createObjectURL(new Blob()),
    env: { PYTHONPATH: "/stdlib.zip:/shell.zip" },
    fsInit: async (files) => (await archives).forEach((zip, i) => files.writeFile(paths[i], zip)),
  });
  return Promise.race([starting, failureToInstantiate()]);
}

async function fetchArchive(url) {
  const { body } = await fetch(url);
  const zip = new Response(body.pipeThrough(new DecompressionStream("gzip")));
  return new Uint8Array(await zip.arrayBuffer());
}

// When its WebAssembly fails, Pyodide logs a warning and waits for ever.
function failureToInstantiate() {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (...args) => {
      WebAssembly.instantiateStreaming = instantiate;
      const instance = instantiate(...args);
      instance.catch(reject);
      return instance;
    };
  });
}

// Before it calls loadPyodide, PyScript looks in IndexedDB for packages, and never starts where
// storage is blocked. We install none, so it is shown an empty database.
function standInForIndexedDB() {
  const succeed = (result) => {
    const request = {};
    queueMicrotask(() => request.onsuccess({ target: { result } }));
    return request;
  };
  const store = { getAllKeys: () => succeed([]) };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  const real = Object.getOwnPropertyDescriptor(globalThis, "indexedDB");
  const value = { open: () => succeed(database) };
  Object.defineProperty(globalThis, "indexedDB", { value, configurable: true });
  return () =>
    real ? Object.defineProperty(globalThis, "indexedDB", real) : delete globalThis.indexedDB;
}
