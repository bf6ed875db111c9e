// Starts Python from the bundle's parts, and shows how far that has come.

import { FONT } from "./parts.js";
import { PARTS, packedNow, unpacked, unpackedAside } from "./unpack.js";

const SITE = "/lib/site";
const FONTS = { 400: "SquaresSans-Regular.otf", 600: "SquaresSans-SemiBold.otf" };
const FILE_MODE = 0o100666;
const GZIP = 31; // as zlib names the format
const DOWNLOAD_SHARE = 0.8; // of the bar; the rest is Python starting

/**
 * An archive is the length of its list, the list of names and sizes as JSON, and the files.
 * @param {Pyodide} pyodide @param {ArrayBuffer} archive
 */
function install({ FS }, archive) {
  /** @type {Record<string, unknown>} */
  const folders = {};
  let at = 4 + new DataView(archive).getUint32(0);
  for (const [name, size] of JSON.parse(new TextDecoder().decode(archive.slice(4, at)))) {
    const cut = name.lastIndexOf("/") + 1;
    const path = `${SITE}/${name.slice(0, cut)}`;
    folders[path] ??= FS.mkdirTree(path) ?? FS.lookupPath(path).node;
    // `FS.writeFile` would look each path up several times over.
    const file = FS.filesystems.MEMFS.createNode(folders[path], name.slice(cut), FILE_MODE, 0);
    Object.assign(file, { contents: new Uint8Array(archive, at, size), usedBytes: size });
    at += size;
  }
}

/** @param {(share: number) => void} progress */
export async function boot(progress) {
  const arrived = { wasm: 0, stdlib: 0, app: 0, runtime: 0 };
  const total = Object.keys(arrived).reduce((sum, name) => sum + PARTS[name].size, 0);
  /** @param {keyof typeof arrived} name */
  const counted = (name) => (/** @type {number} */ bytes) => {
    arrived[name] = bytes;
    progress((DOWNLOAD_SHARE * Object.values(arrived).reduce((a, b) => a + b)) / total);
  };
  const runtime = unpacked("runtime", counted("runtime")).then((part) => part.text());
  const wasm = WebAssembly.compileStreaming(unpacked("wasm", counted("wasm")));
  const [stdlib, app] = unpackedAside({
    stdlib: counted("stdlib"),
    app: counted("app"),
  });

  async function startPython() {
    const text = await runtime;
    document.head.append(Object.assign(document.createElement("script"), { text }));
    // The build gives Pyodide these in place of the browser's own, so it can reach nothing else.
    globalThis.fetchForPyodide = async () => ({ ok: true, arrayBuffer: () => stdlib });
    globalThis.instantiateForPyodide = async (_, imports) => {
      const module = await wasm;
      return { module, instance: await WebAssembly.instantiate(module, imports) };
    };
    return globalThis.startPyodide({ PYTHONPATH: SITE });
  }

  const [pyodide] = await Promise.all([startPython(), wasm, stdlib, app]);
  const importers = pyodide.pyimport("sys").path_importer_cache;
  install(pyodide, await app);
  importers.clear();
  const fonts = Object.entries(FONTS).map(async ([weight, file]) => {
    const bytes = pyodide.FS.readFile(`${SITE}/assets/fonts/${file}`);
    document.fonts.add(await new FontFace(FONT, bytes, { weight }).load());
  });
  progress((1 + DOWNLOAD_SHARE) / 2);
  // The pause lets the bar be painted.
  await Promise.all([...fonts, new Promise((resolve) => setTimeout(resolve))]);

  let whole = false;
  /** @param {ArrayBuffer} archive */
  function complete(archive) {
    if (!whole) install(pyodide, archive);
    importers.clear();
    whole = true;
  }
  const later = {
    /** The rest of the libraries; see later.py. If this fails, `fetchNow` tries again. */
    fetch: () => unpackedAside({ later() {} })[0].then(complete, () => {}),
    fetchNow() {
      if (whole) return;
      const bytes = pyodide.toPy(packedNow("later"));
      const archive = pyodide.pyimport("zlib").decompress(bytes, GZIP);
      complete(archive.toJs().buffer);
      for (const proxy of [bytes, archive]) proxy.destroy();
    },
  };
  return { pyodide, later };
}
