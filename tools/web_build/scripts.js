// node scripts.js FOLDER: joins the page's modules into two classic scripts.

import { build } from "esbuild";

const PAGE = "sandbox/shell/web/page";
const shared = { bundle: true, outdir: process.argv[2], logLevel: /** @type {const} */ ("error") };

await build({ ...shared, entryPoints: [`${PAGE}/main.js`], target: "es2020" });
await build({
  ...shared,
  entryPoints: [`${PAGE}/runtime.js`],
  external: ["node:*", "ws"],
  define: { fetch: "fetchForPyodide", "import.meta.url": '"https://pyodide.invalid/"' },
  minifyWhitespace: true,
  keepNames: true,
});
