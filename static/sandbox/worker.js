// The sandbox's Pyodide. It has no network, so the page sends it every file. The build puts lines
// above that define BUILD and hold guards.js.
const MOST_BYTES = 512 * 2 ** 20;
const NOWHERE = "https://sandbox.invalid/";
const post = postMessage.bind(self);

// A flood of memory then ends as Python's own MemoryError.
const { grow } = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (pages) {
  if (this.buffer.byteLength + pages * 65536 > MOST_BYTES) throw new RangeError("Out of memory");
  return grow.call(this, pages);
};

// No policy here would let a module be imported, so Pyodide's two are run as functions.
function exported(bytes, name) {
  const source = new TextDecoder()
    .decode(bytes)
    .replaceAll("import.meta.url", JSON.stringify(NOWHERE))
    .replace(new RegExp(`export\\{(\\w+) as ${name}\\b.*|export default (\\w+)`), ";return $1$2;");
  return (async () => {}).constructor(`"use strict";${source}`)();
}

async function start(files) {
  const headers = { "Content-Type": "application/wasm" };
  self.fetch = async (url) => {
    const name = String(url).replace(NOWHERE, "");
    if (!Object.hasOwn(files, name)) throw new TypeError("There is no network here.");
    return new Response(files[name], { headers });
  };
  const loadPyodide = await exported(files["pyodide.mjs"], "loadPyodide");
  const zips = Object.keys(files).filter((name) => /^[a-z]+\.zip$/.test(name)); // not Pyodide's own
  const pyodide = await loadPyodide({
    indexURL: NOWHERE,
    lockFileContents: { info: BUILD.info, packages: {} },
    createPyodideModule: await exported(files["pyodide.asm.mjs"], "default"),
    env: { PYTHONPATH: zips.map((name) => `/${name}`).join(":"), PYTHONHASHSEED: "0" },
    fsInit: (disk) => zips.forEach((name) => disk.writeFile(`/${name}`, new Uint8Array(files[name]))),
    jsglobals: {},
  });
  delete self.fetch;
  return pyodide.pyimport("backtrack.programs.sandboxed").start();
}

onmessage = async ({ data: files }) => {
  try {
    const handle = await start(files);
    onmessage = ({ data }) => post({ reply: handle(data, (report) => post({ report })) });
    post({ reply: "null" });
  } catch {
    post(null);
  }
};
