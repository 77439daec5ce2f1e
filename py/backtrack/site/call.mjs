// Calls one Python function in Pyodide, for `in_pyodide` in node.py.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

// Node would print the whole of Pyodide's one long line above the error.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const { pyodide: folder, stdlib, source, name, args } = JSON.parse(readFileSync(0, "utf8"));
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
const pyodide = await loadPyodide({
  stdLibURL: stdlib,
  stdout: console.error,
  env: {
    PYTHONHASHSEED: "0", // the same source gives the same bytes
    PYTHONNODEBUGRANGES: "1", // bytecode keeps its line numbers, but not its columns
  },
});
pyodide.mountNodeFS("/folder", process.cwd());
pyodide.FS.chdir("/folder");
pyodide.runPython(source);
const result = pyodide.globals.get(name)(...args.map((argument) => pyodide.toPy(argument)));
console.log(JSON.stringify(result?.toJs() ?? null));
