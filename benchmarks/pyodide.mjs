// Calls one Python function in Pyodide. Standard input: ["module:function", [arguments]].
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

// Node would print the whole of Pyodide's one long line above the error.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const [target, args] = JSON.parse(readFileSync(0, "utf8"));
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/project", fileURLToPath(new URL("..", import.meta.url)));
pyodide.pyimport("sys").path.extend(pyodide.toPy(["/project/py", "/project"]));
globalThis.heapBytes = () => pyodide._module.HEAP8.length;

const call = pyodide.pyimport("pkgutil").resolve_name(target);
const result = call(...args.map((argument) => pyodide.toPy(argument)));
console.log(pyodide.pyimport("json").dumps(result));
