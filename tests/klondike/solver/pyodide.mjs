// Runs the Python on standard input in Pyodide, with the folders that are named on its path.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.runPython("import sys; sys.dont_write_bytecode = True");
for (const [index, folder] of process.argv.slice(2).entries()) {
  pyodide.mountNodeFS(`/mounted${index}`, folder);
  pyodide.runPython(`sys.path.append("/mounted${index}")`);
}
try {
  pyodide.runPython(readFileSync(0, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
