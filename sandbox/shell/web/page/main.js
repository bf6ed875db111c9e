// Starts the app, and asks for a frame only when there may be something new to paint.

import { boot } from "./boot.js";
import { makeBrowser } from "./browser.js";
import { Database, warmUp } from "./database.js";
import { listenToField } from "./field.js";
import { listenToFiles, listenToKeys, listenToPointer } from "./input.js";
import { inLulls } from "./lulls.js";
import { listenToMirror } from "./mirror.js";

/** @param {string} id @returns {any} */
const byId = (id) => document.getElementById(id);
/** @type {Elements} */
const elements = {
  canvas: byId("canvas"),
  field: byId("field"),
  picker: byId("picker"),
  mirror: byId("mirror"),
  news: byId("news"),
};

async function main() {
  warmUp();
  const { pyodide, later } = await boot((share) => {
    byId("progress").value = share;
  });
  const finder = pyodide.pyimport("sandbox.shell.web.later").LaterFinder(later.fetchNow);
  pyodide.pyimport("sys").meta_path.append(finder);
  const browser = makeBrowser(elements, (what) => {
    // Python may be what is running now.
    queueMicrotask(() => {
      tab.refused(what);
      wake();
    });
  });
  /** @type {Tab} */
  const tab = pyodide.pyimport("sandbox.shell.web.tab").BrowserTab(browser);
  let asked = false;
  let [timer, frames] = [0, 0];

  function wake() {
    database.serve();
    if (!asked) requestAnimationFrame(frame);
    asked = true;
  }

  function frame() {
    asked = false;
    frames += 1;
    clearTimeout(timer);
    sendMove();
    const pause = tab.frame() ?? 0;
    database.serve();
    if (pause === 0) wake();
    else if (pause > 0) timer = setTimeout(wake, 1000 * pause);
  }

  function resize() {
    const [width, height] = size();
    const [across, down] = [width, height].map((side) => Math.round(side * devicePixelRatio) || 1);
    elements.canvas.style.width = `${across / devicePixelRatio}px`;
    elements.canvas.style.height = `${down / devicePixelRatio}px`;
    tab.resize(width, height, across, down);
  }

  /** @param {EventTarget} source @param {string} type @param {() => void} handle */
  function on(source, type, handle, once = false) {
    const listener = () => {
      handle();
      wake();
    };
    source.addEventListener(type, listener, { once });
  }

  function followPixelRatio() {
    resize();
    on(matchMedia(`(resolution: ${devicePixelRatio}dppx)`), "change", followPixelRatio, true);
  }

  const database = new Database(tab, wake);
  const storageFailure = await database.load();
  const address = location.href.split("#")[0];
  tab.start(...size(), storageFailure, location.protocol.startsWith("http") ? address : "");
  const followLink = () => {
    if (tab.follow_link(location.hash)) history.replaceState(null, "", address);
  };
  followLink();
  on(window, "hashchange", followLink);
  const sendMove = listenToPointer(tab, elements, wake);
  listenToField(tab, elements, wake);
  listenToKeys(tab, elements, wake);
  listenToMirror(tab, elements, wake);
  listenToFiles(tab, elements, wake);
  followPixelRatio();
  on(window, "resize", resize);
  const light = matchMedia("(prefers-color-scheme: light)");
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  const followSystem = () => tab.follow_system(light.matches, calm.matches);
  followSystem();
  for (const preference of [light, calm]) on(preference, "change", followSystem);
  on(elements.canvas, "contextrestored", () => tab.repaint());
  // A hidden tab may be closed or killed with no further word.
  on(document, "visibilitychange", () => (document.hidden ? tab.hide() : database.look()));
  on(window, "pagehide", () => {
    tab.hide();
    database.flush();
  });
  addEventListener("beforeunload", (event) => {
    if (tab.has_unsaved()) event.preventDefault();
  });

  elements.canvas.hidden = false;
  frame();
  byId("loading").remove();
  if (window === top) elements.canvas.focus(); // a frame must not take its page's focus
  performance.mark("first frame");

  /** @param {string} what */
  const view = (what) => () => {
    sendMove();
    return JSON.parse(tab.inspect(what));
  };
  globalThis.leastSquares = {
    targets: view("targets"),
    readouts: view("readouts"),
    texts: view("texts"),
    scene: view("scene"),
    focus: view("focus"),
    working: () => view("working")() || Boolean(elements.mirror.querySelector("[aria-busy]")),
    frames: () => frames,
    reveal(/** @type {string} */ name) {
      tab.reveal(name);
      wake();
    },
  };
  await later.fetch();
  const loading = pyodide.pyimport("sandbox.shell.web.later").loading_ahead();
  inLulls(loading).then(() => performance.mark("all loaded"));
  if (!byId("part-app")) navigator.serviceWorker?.register("offline.js").catch(() => {});
}

/** @returns {[number, number]} */
function size() {
  return [Math.max(innerWidth, 1), Math.max(innerHeight, 1)];
}

/** @param {string} sentence */
function giveUp(sentence) {
  byId("progress").remove();
  byId("status").textContent = sentence;
}

if (
  globalThis.WebAssembly &&
  globalThis.DecompressionStream &&
  "roundRect" in CanvasRenderingContext2D.prototype
) {
  byId("status").textContent = "Loading…";
  byId("progress").hidden = false;
  main().catch((error) => {
    console.error(error);
    if (!byId("loading")) return;
    giveUp(
      location.protocol === "file:" && !byId("part-app")
        ? "This page needs a web server. To open it from a folder, use least-squares.html."
        : "Least Squares could not start. Check the connection and reload, or try a newer browser.",
    );
  });
}
