// What Python asks of the page: the `Browser` of browser.py.

import { Canvas } from "./canvas.js";
import { showField } from "./field.js";
import { showMirror } from "./mirror.js";

/** @type {Record<string, string>} */
const CURSORS = {
  arrow: "default",
  hand: "pointer",
  vertical: "ns-resize",
  horizontal: "ew-resize",
  cross: "crosshair",
};
const DOWNLOAD_LIFE = 60_000; // milliseconds for the browser to take the bytes

/** @param {Elements} elements @param {(what: string) => void} refused */
export function makeBrowser(elements, refused) {
  const { canvas, picker } = elements;
  const screen = new Canvas(canvas);
  /** @type {AudioContext | undefined} */
  let speaker;

  /** @param {string} what @param {() => Promise<unknown>} action */
  async function attempt(what, action) {
    try {
      await action();
    } catch {
      refused(what);
    }
  }

  return {
    /** @param {string} changes @param {Proxied} arrays */
    paint: (changes, arrays) => screen.update(changes, arrays.toJs()),

    /** @param {string} changes @param {Proxied} arrays */
    png(changes, arrays) {
      const picture = new Canvas(document.createElement("canvas"));
      picture.update(changes, arrays.toJs());
      return picture.element.toDataURL("image/png").split(",")[1];
    },

    /** @param {string} cursor @param {string} background */
    show(cursor, background) {
      canvas.style.cursor = CURSORS[cursor] ?? cursor;
      document.documentElement.style.background = background;
    },

    /** @param {string} open */
    show_field: (open) => showField(elements, JSON.parse(open)),

    /** @param {string} message */
    show_mirror: (message) => showMirror(elements, JSON.parse(message)),

    ask_to_paste() {
      attempt("clipboard", async () => {
        const [text, clipboardData] = [await navigator.clipboard.readText(), new DataTransfer()];
        if (!text) return refused("empty");
        clipboardData.setData("text/plain", text);
        document.dispatchEvent(Object.assign(new Event("paste"), { clipboardData }));
      });
    },

    pick_file: () => picker.click(),

    /** @param {string} name @param {Proxied} content */
    download(name, content) {
      const file = new Blob([content.toJs()], { type: "application/octet-stream" });
      const href = URL.createObjectURL(file);
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE);
    },

    /** @param {string} text */
    copy(text) {
      if (!copyAsCommand(text)) attempt("clipboard", () => navigator.clipboard.writeText(text));
    },

    /** @param {Proxied} png */
    copy_picture(png) {
      const picture = { "image/png": new Blob([png.toJs()], { type: "image/png" }) };
      attempt("clipboard", () => navigator.clipboard.write([new ClipboardItem(picture)]));
    },

    /** @param {Proxied} samples @param {number} rate */
    play(samples, rate) {
      if (!globalThis.AudioContext) return;
      speaker ??= new AudioContext();
      const context = speaker;
      const wave = Float32Array.from(new Int16Array(samples.toJs().buffer), (each) => each / 32768);
      const buffer = context.createBuffer(1, wave.length, rate);
      buffer.copyToChannel(wave, 0);
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(context.destination);
      source.start();
      sounding += 1;
      context.resume().catch(() => {}); // with no audio device there is silence
      source.onended = () => {
        sounding -= 1;
        if (!sounding) context.suspend(); // an open device keeps an idle tab working
      };
    },

    toggle_fullscreen() {
      const { documentElement, fullscreenElement } = document;
      attempt("fullscreen", () =>
        fullscreenElement ? document.exitFullscreen() : documentElement.requestFullscreen(),
      );
    },
  };
}

let sounding = 0;

/** The older way, which also works in a sandboxed frame and over plain HTTP. @param {string} text */
function copyAsCommand(text) {
  let copied = false;
  const fill = (/** @type {ClipboardEvent} */ event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    copied = true;
  };
  document.addEventListener("copy", fill);
  const allowed = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return allowed && copied;
}
