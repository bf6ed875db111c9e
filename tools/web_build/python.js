// node python.js FOLDER CODE: runs Python under Pyodide, with the folder mounted as /host.

import { loadPyodide } from "pyodide";

const [folder, code] = process.argv.slice(2);
// Code with no column numbers is a sixth smaller, and its tracebacks still name their lines.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/host", folder);
try {
  pyodide.runPython(code);
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
