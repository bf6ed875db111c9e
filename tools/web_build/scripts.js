// node scripts.js FOLDER: joins the page's modules into two classic scripts.

import { readFileSync } from "node:fs";
import { build } from "esbuild";

const PAGE = "sandbox/shell/web/page";
const shared = { bundle: true, outdir: process.argv[2], logLevel: /** @type {const} */ ("error") };

/** In brackets, Pyodide's one huge function is parsed once, not twice. @type {import("esbuild").Plugin} */
const parsedOnce = {
  name: "parsed once",
  setup(building) {
    building.onLoad({ filter: /pyodide\.asm\.mjs$/ }, ({ path }) => {
      const [create] = readFileSync(path, "utf8").split("export default");
      return { contents: `export default (${create});` };
    });
  },
};

await build({ ...shared, entryPoints: [`${PAGE}/main.js`], target: "es2020" });
await build({
  ...shared,
  entryPoints: [`${PAGE}/runtime.js`],
  external: ["node:*", "ws"],
  define: {
    fetch: "fetchForPyodide",
    "WebAssembly.instantiateStreaming": "instantiateForPyodide",
    "import.meta.url": '"https://pyodide.invalid/"',
  },
  plugins: [parsedOnce],
  minifyWhitespace: true,
});
