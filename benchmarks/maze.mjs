// Times PathFinding.js, set-up included. Standard input: [tiles as digits, width, start, goal].
// Prints [seconds, moves, finder] for whichever of its exact finders is quickest.
import { readFileSync } from "node:fs";
import PF from "pathfinding";

const FINDERS = ["AStarFinder", "BreadthFirstFinder", "BiBreadthFirstFinder"];
const REPEATS = 3;

const [digits, width, start, goal] = JSON.parse(readFileSync(0, "utf8"));
const matrix = digits.match(new RegExp(`.{${width}}`, "g")).map((row) => Array.from(row, Number));

function timed(finder) {
  const began = performance.now();
  const grid = new PF.Grid(matrix);
  const path = new PF[finder]().findPath(start[1], start[0], goal[1], goal[0], grid);
  return [(performance.now() - began) / 1000, path.length - 1, finder];
}

const runs = FINDERS.flatMap((finder) => Array.from({ length: REPEATS }, () => timed(finder)));
console.log(JSON.stringify(runs.sort((a, b) => a[0] - b[0])[0]));
