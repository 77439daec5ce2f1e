// What PyScript loads as its interpreter, on the page and in workers: Pyodide, with the pruned
// standard library and our own modules. The build puts a line above that defines BUILD.
const locate = (path) => new URL(`../${path}`, import.meta.url).href;

const ARCHIVES = {
  "/stdlib.zip": locate(`${BUILD.stdlib}stdlib.gzip`),
  "/backtrack.zip": new URL("backtrack.gzip", import.meta.url).href,
};

// Given stack switching (JSPI), Pyodide runs every task on a stack of its own, and Chromium now and
// then crashes the tab by reading past the end of one. We never suspend Python, so it goes without.
delete WebAssembly.Suspending;
delete WebAssembly.promising;

// iOS 18 can crash on WebAssembly's garbage collection. An iPad says that it is a Mac, and a worker
// cannot tell the two apart, so all of Apple's WebKit goes without. Chromium's number is 537.
if (/Mac OS X.*AppleWebKit\/6/.test(navigator.userAgent)) refuseWasmGC();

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
    env: { PYTHONPATH: paths.join(":") },
    fsInit: async (files) => (await archives).forEach((zip, i) => files.writeFile(paths[i], zip)),
  });
  return Promise.race([starting, failureToInstantiate()]);
}

async function fetchArchive(url) {
  const { body } = await fetch(url);
  const zip = new Response(body.pipeThrough(new DecompressionStream("gzip")));
  return new Uint8Array(await zip.arrayBuffer());
}

// Pyodide compiles two small modules that use it, and has JavaScript to take their place if they
// are refused. Its main module comes by another way, and no other holds this byte.
function refuseWasmGC() {
  const GC_INSTRUCTION = 0xfb;
  const checked = (bytes) => {
    if (!new Uint8Array(bytes).includes(GC_INSTRUCTION)) return bytes;
    throw new WebAssembly.CompileError("Garbage collection is not safe in this browser.");
  };
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => compile(checked(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(checked(bytes)) });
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
