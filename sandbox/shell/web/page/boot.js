// Fetches the bundle's parts, shows how far that has come, and starts Python.

import { FONT } from "./parts.js";

const SITE = "/lib/site";
const FONTS = { 400: "SquaresSans-Regular.otf", 600: "SquaresSans-SemiBold.otf" };
const GZIP = 31; // as zlib names the format
const DOWNLOAD_SHARE = 0.8; // of the bar; the rest is Python starting

/** @type {Record<string, {file: string, size: number}>} the build writes it into the page */
const PARTS = JSON.parse(document.getElementById("parts")?.textContent ?? "{}");

/** A part that is in the page itself, as in the single file. @param {string} name */
function inline(name) {
  const text = document.getElementById(`part-${name}`)?.textContent;
  if (!text) return undefined;
  const digits = new TextEncoder().encode(text);
  const words = new DataView(new ArrayBuffer((digits.length / 5) * 4));
  for (let from = 0, to = 0; from < digits.length; to += 4) {
    let word = 0;
    for (const end = from + 5; from < end; from++) {
      word = word * 85 + (digits[from] === 126 ? 60 : digits[from]) - 40; // see _base85 in bundle.py
    }
    words.setUint32(to, word);
  }
  return new Uint8Array(words.buffer, 0, PARTS[name].size);
}

/** @param {string} name */
async function packed(name) {
  const bytes = inline(name);
  if (bytes) return new Blob([bytes]).stream();
  const response = await fetch(PARTS[name].file);
  if (!response.ok || !response.body) throw new Error(`${PARTS[name].file}: ${response.status}`);
  return response.body;
}

/** For an import, which cannot wait for a promise. @param {string} name */
function packedNow(name) {
  const request = new XMLHttpRequest();
  request.open("GET", PARTS[name].file, false);
  request.overrideMimeType("text/plain; charset=x-user-defined"); // a character for each byte
  request.send();
  return Uint8Array.from(request.responseText, (character) => character.charCodeAt(0));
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
  return new Response(stream.pipeThrough(new DecompressionStream("gzip")), {
    headers: name === "wasm" ? { "Content-Type": "application/wasm" } : {},
  });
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
  // Python is compiled as it arrives; the rest is wanted whole.
  const wasm = parts[1];
  const [runtime, stdlib, app] = [0, 2, 3].map(async (at) => (await parts[at]).arrayBuffer());

  async function startPython() {
    const text = new TextDecoder().decode(await runtime);
    document.head.append(Object.assign(document.createElement("script"), { text }));
    // The build gives Pyodide this in place of `fetch`, so it can reach nothing else.
    globalThis.fetchForPyodide = async (url) =>
      String(url).endsWith(".wasm") ? wasm : new Response(await stdlib);
    return globalThis.startPyodide({ PYTHONPATH: SITE });
  }

  const [pyodide] = await Promise.all([startPython(), wasm, stdlib, app]);
  install(pyodide, await app);
  for (const [weight, file] of Object.entries(FONTS)) {
    const bytes = pyodide.FS.readFile(`${SITE}/assets/fonts/${file}`);
    document.fonts.add(await new FontFace(FONT, bytes, { weight }).load());
  }
  progress((1 + DOWNLOAD_SHARE) / 2);
  await new Promise((resolve) => setTimeout(resolve)); // so that the bar is painted

  let whole = false;
  /** @param {ArrayBuffer} archive */
  function complete(archive) {
    if (!whole) install(pyodide, archive);
    whole = true;
  }
  const later = {
    /** The rest of the libraries; see later.py. If this fails, `fetchNow` tries again. */
    fetch: () =>
      unpacked("later", () => {})
        .then((part) => part.arrayBuffer())
        .then(complete, () => {}),
    fetchNow() {
      if (whole) return;
      const bytes = pyodide.toPy(inline("later") ?? packedNow("later"));
      const archive = pyodide.pyimport("zlib").decompress(bytes, GZIP);
      complete(archive.toJs().buffer);
      for (const proxy of [bytes, archive]) proxy.destroy();
    },
  };
  return { pyodide, later };
}
