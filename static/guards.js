// What every Pyodide here goes without. The build puts this above the scripts that start one.

// Given stack switching (JSPI), Pyodide runs every task on a stack of its own, and Chromium now and
// then crashes the tab by reading past the end of one. We never suspend Python, so it goes without.
delete WebAssembly.Suspending;
delete WebAssembly.promising;

// iOS 18 can crash on WebAssembly's garbage collection. An iPad says that it is a Mac, and a worker
// cannot tell the two apart, so all of Apple's WebKit goes without. Chromium's number is 537.
if (/Mac OS X.*AppleWebKit\/6/.test(navigator.userAgent)) refuseWasmGC();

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
