// What PyScript loads as its interpreter, on the page and in workers: Pyodide, with the pruned
// standard library and our own modules. Lines that the build puts above define BUILD.
const locate = (path) => new URL(`../${path}`, import.meta.url).href;

// start.js names the parts that the page waits for. Only those that Python starts from are unpacked
// here. It unpacks the others when it needs them, and fetches any that it lacks: see later.py.
const PARTS = globalThis.document?.documentElement.dataset.parts.split(" ") ?? BUILD.parts;
const partAt = (part) => new URL(`python/${part}.gzip`, import.meta.url);

const restoreIndexedDB = standInForIndexedDB();

export async function loadPyodide(options) {
  restoreIndexedDB();
  const parts = Promise.all(
    PARTS.map((part) =>
      part === "shell" ? unpacked("/shell.zip", partAt(part)) : packed(`/${part}.gzip`, partAt(part)),
    ),
  );
  const [pyodide, files] = await Promise.all([startPyodide(options), parts]);
  for (const file of files) pyodide.FS.writeFile(...file);
  pyodide.runPython("import sys; sys.path[:] = ['/stdlib.zip', '/shell.zip']");
  // PyScript begins each script with lines that write out its package, but we have its bytecode.
  const { runPythonAsync } = pyodide;
  pyodide.runPythonAsync = (script, options) =>
    runPythonAsync(script.replace(/^_path\.write_text\(.*/gm, ""), options);
  return pyodide;
}

async function startPyodide(options) {
  const library = unpacked("/stdlib.zip", locate(`${BUILD.stdlib}stdlib.gzip`));
  const { loadPyodide } = await import(locate(`${BUILD.runtime}pyodide.mjs`));
  const starting = loadPyodide({
    ...options,
    indexURL: locate(BUILD.runtime),
    lockFileContents: { info: BUILD.info, packages: {} },
    // Pyodide cannot unpack our standard library, so it gets an empty one, and ours comes first.
    stdLibURL: URL.createObjectURL(new Blob()),
    env: { PYTHONPATH: "/stdlib.zip" },
    fsInit: async (files) => files.writeFile(...(await library)),
  });
  return Promise.race([starting, library.then(() => starting), failureToInstantiate()]);
}

async function packed(path, url) {
  const response = await fetch(url);
  if (!response.ok) throw new TypeError(`${url} did not arrive.`);
  return [path, new Uint8Array(await response.arrayBuffer())];
}

async function unpacked(path, url) {
  const { body } = await fetch(url);
  const zip = new Response(body.pipeThrough(new DecompressionStream("gzip")));
  return [path, new Uint8Array(await zip.arrayBuffer())];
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
