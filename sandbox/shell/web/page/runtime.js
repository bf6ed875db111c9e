// Pyodide as one classic script, since a page opened from a file cannot import a module.

import { loadPyodide } from "pyodide";
// @ts-expect-error it comes with no types
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";

const NOWHERE = "https://pyodide.invalid/"; // never asked: see `fetchForPyodide`

globalThis.startPyodide = (env) =>
  loadPyodide({
    createPyodideModule,
    env,
    indexURL: NOWHERE,
    packageBaseUrl: NOWHERE,
    lockFileContents: JSON.stringify({ info, packages: {} }),
  });
