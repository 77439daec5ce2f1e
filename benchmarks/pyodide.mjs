// Calls one Python function in Pyodide. Standard input: ["module:function", [arguments]].
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const [target, args] = JSON.parse(readFileSync(0, "utf8"));
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/project", fileURLToPath(new URL("..", import.meta.url)));
pyodide.pyimport("sys").path.extend(pyodide.toPy(["/project/py", "/project"]));
globalThis.heapBytes = () => pyodide._module.HEAP8.length;

const json = pyodide.pyimport("json");
const result = pyodide.pyimport("pkgutil").resolve_name(target)(...json.loads(JSON.stringify(args)));
console.log(json.dumps(result));
