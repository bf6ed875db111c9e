// Fetches the bundle's parts, shows how far that has come, and starts Python.

import { FONT } from "./parts.js";

const SITE = "/lib/site";
const FONTS = { 400: "SquaresSans-Regular.otf", 600: "SquaresSans-SemiBold.otf" };
const DOWNLOAD_SHARE = 0.8; // of the bar; the rest is Python starting

/** @type {Record<string, {file: string, size: number}>} the build writes it into the page */
const PARTS = JSON.parse(document.getElementById("parts")?.textContent ?? "{}");

/** A part's bytes, from the page itself if it is the single file. @param {string} name */
async function packed(name) {
  const text = document.getElementById(`part-${name}`)?.textContent;
  if (text) return new Blob([fromBase64(text)]).stream();
  const response = await fetch(PARTS[name].file);
  if (!response.ok || !response.body) throw new Error(`${PARTS[name].file}: ${response.status}`);
  return response.body;
}

/** @param {string} text @returns {Uint8Array<ArrayBuffer>} */
function fromBase64(text) {
  if (Object.hasOwn(Uint8Array, "fromBase64")) return Uint8Array.fromBase64(text);
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
  return bytes;
}

/** @param {string} name @param {(bytes: number) => void} arrived */
async function unpacked(name, arrived) {
  const counter = new TransformStream({
    transform(chunk, controller) {
      arrived(chunk.length);
      controller.enqueue(chunk);
    },
  });
  const stream = (await packed(name)).pipeThrough(counter);
  return new Response(stream.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/**
 * An archive is the length of its list, the list of names and sizes as JSON, and the files.
 * @param {Pyodide} pyodide @param {ArrayBuffer} archive
 */
function install(pyodide, archive) {
  const { FS } = pyodide;
  let at = 4 + new DataView(archive).getUint32(0);
  for (const [name, size] of JSON.parse(new TextDecoder().decode(archive.slice(4, at)))) {
    const path = `${SITE}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, new Uint8Array(archive, at, size), { canOwn: true });
    at += size;
  }
  pyodide.runPython("import sys; sys.path_importer_cache.clear()");
}

/** @param {(share: number) => void} progress */
export async function boot(progress) {
  const names = ["runtime", "wasm", "stdlib", "app"];
  const total = names.reduce((sum, name) => sum + PARTS[name].size, 0);
  let done = 0;
  const parts = names.map((name) =>
    unpacked(name, (bytes) => {
      done += bytes;
      progress((DOWNLOAD_SHARE * done) / total);
    }),
  );
  const [runtime, wasm, stdlib, app] = parts;

  async function startPython() {
    const text = new TextDecoder().decode(await runtime);
    document.head.append(Object.assign(document.createElement("script"), { text }));
    // The build gives Pyodide this in place of `fetch`, so it can reach nothing else.
    globalThis.fetchForPyodide = async (url) =>
      String(url).endsWith(".wasm")
        ? new Response(await wasm, { headers: { "Content-Type": "application/wasm" } })
        : new Response(await stdlib);
    return globalThis.startPyodide({ PYTHONPATH: SITE });
  }

  const [pyodide] = await Promise.all([startPython(), ...parts]);
  install(pyodide, await app);
  for (const [weight, file] of Object.entries(FONTS)) {
    const bytes = pyodide.FS.readFile(`${SITE}/assets/fonts/${file}`);
    document.fonts.add(await new FontFace(FONT, bytes, { weight }).load());
  }
  progress((1 + DOWNLOAD_SHARE) / 2);
  await new Promise((resolve) => setTimeout(resolve)); // so that the bar is painted

  /** @type {Promise<void> | undefined} */
  let readers;
  /** Only a file can need these, so they come after the first frame. */
  function loadReaders() {
    readers ??= unpacked("readers", () => {}).then(
      (archive) => {
        install(pyodide, archive);
      },
      (error) => {
        readers = undefined;
        throw new Error(error);
      },
    );
    return readers;
  }
  return { pyodide, loadReaders };
}
