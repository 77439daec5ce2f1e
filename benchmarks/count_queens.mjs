// Times count_queens.js in Node. Standard input: [size]. Prints [seconds, count].
import { readFileSync } from "node:fs";
import { runInThisContext } from "node:vm";

const [size] = JSON.parse(readFileSync(0, "utf8"));
const countQueens = runInThisContext(
  readFileSync(new URL("count_queens.js", import.meta.url), "utf8"),
);
const start = performance.now();
const count = countQueens(size);
console.log(JSON.stringify([(performance.now() - start) / 1000, count]));
