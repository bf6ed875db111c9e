// Fetches the bundle's parts and unpacks them, on another thread so that Python can start meanwhile.

/** @typedef {{address: string, size: number, text?: string}} Part `text` is the single file's */
/** @typedef {(bytes: number) => void} Progress told how much of the part has come so far */

/** @type {Record<string, {file: string, size: number}>} the build writes it into the page */
export const PARTS = JSON.parse(document.getElementById("parts")?.textContent ?? "{}");

/** @param {string} name @returns {Part} */
function partNamed(name) {
  const { file, size } = PARTS[name];
  const text = document.getElementById(`part-${name}`)?.textContent;
  return { address: text ? "" : new URL(file, location.href).href, size, text };
}

/** See `_base85` in bundle.py. @param {string} text @param {number} size */
function decoded(text, size) {
  const digits = new TextEncoder().encode(text);
  const words = new DataView(new ArrayBuffer((digits.length / 5) * 4));
  for (let from = 0, to = 0; from < digits.length; to += 4) {
    let word = 0;
    for (const end = from + 5; from < end; from++) {
      word = (word * 85 + (digits[from] === 126 ? 60 : digits[from]) - 40) | 0;
    }
    words.setInt32(to, word);
  }
  return new Uint8Array(words.buffer, 0, size);
}

/** @param {Part} part @param {Progress} progress @param {unknown} [turn] to wait for */
async function inflated({ address, size, text }, progress, turn) {
  const response = text ? undefined : await fetch(address);
  if (response && !response.ok) throw new Error(`${address}: ${response.status}`);
  await turn;
  const packed =
    response?.body ??
    new ReadableStream({
      start(controller) {
        controller.enqueue(decoded(text ?? "", size));
        controller.close();
      },
    });
  let arrived = 0;
  const counter = new TransformStream({
    transform(chunk, controller) {
      arrived += chunk.length;
      progress(arrived);
      controller.enqueue(chunk);
    },
  });
  const gzip = new DecompressionStream("gzip");
  const headers = { "Content-Type": "application/wasm" }; // only that part is asked for its type
  return new Response(packed.pipeThrough(counter).pipeThrough(gzip), { headers });
}

/** The worker takes one part at a time, so that the first is ready soonest. */
function serve() {
  let turn = Promise.resolve();
  self.onmessage = ({ data: part, ports: [port] }) => {
    turn = inflated(part, (bytes) => port.postMessage(bytes), turn)
      .then((response) => response.arrayBuffer())
      .then(
        (bytes) => port.postMessage(bytes, [bytes]),
        () => port.postMessage(null),
      );
  };
}

/** @param {string} name @param {Progress} progress */
export function unpacked(name, progress) {
  return inflated(partNamed(name), progress);
}

/** A host's policy may allow none, which some browsers say at once and others later. */
function newWorker() {
  const [source, type] = [`${decoded}\n${inflated}\n(${serve})()`, "text/javascript"];
  try {
    // Only a blob's worker may fetch the host's files, and only the other kind runs in a sandbox.
    return new Worker(
      document.getElementById("part-app")
        ? `data:${type},${encodeURIComponent(source)}`
        : URL.createObjectURL(new Blob([source], { type })),
    );
  } catch {
    return undefined;
  }
}

/**
 * Each part, in turn. Any that the worker fails at is done on this thread.
 * @param {Record<string, Progress>} parts by name @returns {Promise<ArrayBuffer>[]}
 */
export function unpackedAside(parts) {
  const worker = newWorker();
  const results = Object.entries(parts).map(async ([name, progress]) => {
    const { port1, port2 } = new MessageChannel();
    const bytes = await new Promise((resolve) => {
      if (!worker) return resolve(null);
      worker.addEventListener("error", () => resolve(null));
      port1.onmessage = ({ data }) => (typeof data === "number" ? progress(data) : resolve(data));
      worker.postMessage(partNamed(name), [port2]);
    });
    port1.close();
    return bytes ?? (await unpacked(name, progress)).arrayBuffer();
  });
  Promise.allSettled(results).then(() => worker?.terminate());
  return results;
}

/** Still gzipped, for an import, which cannot wait for a promise. @param {string} name */
export function packedNow(name) {
  const { address, size, text } = partNamed(name);
  if (text) return decoded(text, size);
  const request = new XMLHttpRequest();
  request.open("GET", address, false);
  request.overrideMimeType("text/plain; charset=x-user-defined"); // a character for each byte
  request.send();
  return Uint8Array.from(request.responseText, (character) => character.charCodeAt(0));
}
