// node python.js FOLDER CODE: runs Python under Pyodide, with the folder mounted as /host.

import { loadPyodide } from "pyodide";

const [folder, code] = process.argv.slice(2);
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/host", folder);
try {
  pyodide.runPython(code);
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
