// Times the search's kernels in WebAssembly, after a build with DEMINE_SITE_SIMD=1.

import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

const pyodide = await loadPyodide();
pyodide.FS.mkdir("/source");
pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, { root: inProject("src") }, "/source");
pyodide.FS.mkdir("/libraries");
pyodide.FS.mount(pyodide.FS.filesystems.NODEFS, { root: inProject("build/site/libraries") }, "/libraries");
pyodide.FS.writeFile("/core.so", fs.readFileSync(inProject("build/site/core.wasm")));
const solve = pyodide.runPython(`
import importlib.util, sys
sys.dont_write_bytecode = True
sys.path += "/source", "/libraries"
spec = importlib.util.spec_from_file_location("demine._core", "/core.so")
sys.modules[spec.name] = importlib.util.module_from_spec(spec)
spec.loader.exec_module(sys.modules[spec.name])

from demine import Position
from demine.engine.search.solve import run
from demine.engine.search.question import Question
from demine.engine.search.settings import Settings

lambda board, kernel: run(Question(Position.untouched(board)), Settings(1, 10**8, kernel=kernel)).wins
`);

console.log("| Board | Wins | scalar, CPU seconds | wasm-simd | Times as fast |\n| --- | --- | --- | --- | --- |");
for (const board of ["5x5/5", "6x6/6", "6x5/6"]) {
  const least = { scalar: Infinity, "wasm-simd": Infinity };
  const wins = new Set();
  for (let round = 0; round < 3; round++) {
    for (const kernel of Object.keys(least)) {
      const started = process.cpuUsage();
      wins.add(solve(board, kernel));
      least[kernel] = Math.min(least[kernel], process.cpuUsage(started).user / 1e6);
    }
  }
  if (wins.size !== 1) throw new Error(`The kernels disagree on ${board}: ${[...wins]}.`);
  const [plain, vector] = Object.values(least);
  console.log(`| ${board} | ${[...wins]} | ${plain.toFixed(2)} | ${vector.toFixed(2)} | ${(plain / vector).toFixed(1)} |`);
}
