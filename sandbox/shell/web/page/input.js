// Passes the pointer, keys, pastes and files to tab.py.

const PIXELS_A_NOTCH = [100, 3, 1]; // by WheelEvent.deltaMode: pixels, lines, pages
const DOUBLE_CLICK = { milliseconds: 500, pixels: 4 };

/**
 * Gives a function that sends the latest move, for each frame to call first.
 * @param {Tab} tab @param {Elements} elements @param {() => void} wake
 */
export function listenToPointer(tab, { canvas, field }, wake) {
  /** @type {[number, number] | undefined} */
  let moved;
  let last = { time: Number.NEGATIVE_INFINITY, x: 0, y: 0 };
  const sendMove = () => {
    const position = moved;
    moved = undefined;
    if (position) tab.move(...position);
  };
  /** @param {string} type @param {(event: PointerEvent) => void} handle */
  const on = (type, handle) =>
    canvas.addEventListener(type, (event) => {
      if (event instanceof PointerEvent && event.isPrimary) handle(event);
      wake();
    });

  on("pointermove", (event) => {
    moved = [event.clientX, event.clientY];
  });
  on("pointerdown", ({ button, pointerId, clientX: x, clientY: y, shiftKey, timeStamp }) => {
    if (button !== 0) return;
    const near = Math.hypot(x - last.x, y - last.y) <= DOUBLE_CLICK.pixels;
    const double = near && timeStamp - last.time < DOUBLE_CLICK.milliseconds;
    last = { time: double ? Number.NEGATIVE_INFINITY : timeStamp, x, y };
    canvas.setPointerCapture(pointerId);
    if (document.activeElement !== field) canvas.focus({ preventScroll: true });
    moved = [x, y];
    sendMove();
    tab.press(x, y, shiftKey, double);
  });
  on("pointerup", (event) => {
    sendMove();
    tab.release(event.clientX, event.clientY);
  });
  on("pointercancel", () => tab.cancel());
  canvas.addEventListener("mousedown", (event) => event.preventDefault()); // focus is set above
  canvas.addEventListener(
    "wheel",
    (event) => {
      if (event.ctrlKey || !event.deltaY) return; // the browser's own zoom
      event.preventDefault();
      sendMove();
      tab.wheel(event.clientX, event.clientY, -event.deltaY / PIXELS_A_NOTCH[event.deltaMode]);
      wake();
    },
    { passive: false },
  );
  addEventListener("blur", () => {
    tab.cancel();
    wake();
  });
  return sendMove;
}

/** @param {Tab} tab @param {Elements} elements @param {() => void} wake */
export function listenToKeys(tab, { canvas, field }, wake) {
  /** @param {Event} event */
  const isForApp = ({ target }) => [canvas, field, document.body].some((each) => each === target);

  document.addEventListener("keydown", (event) => {
    if (!isForApp(event) || event.isComposing || event.key === "Unidentified") return;
    const typing = event.getModifierState("AltGraph") && event.key.length === 1;
    const ctrl = (event.ctrlKey || event.metaKey) && !typing;
    const alt = event.altKey && !typing;
    if (tab.key(event.key, event.code, ctrl, alt, event.shiftKey, event.repeat)) {
      event.preventDefault();
    } else if (event.key === "Tab") canvas.focus(); // so that it leaves from there
    wake();
  });
  const sendComposed = () => {
    if (field.value) tab.insert(field.value);
    field.value = "";
    wake();
  };
  field.addEventListener("compositionend", sendComposed);
  field.addEventListener("input", (event) => {
    if (!(event instanceof InputEvent && event.isComposing)) sendComposed();
  });
}

/** @param {Tab} tab @param {Elements} elements @param {() => void} wake */
export function listenToFiles(tab, { picker }, wake) {
  /** @param {File | undefined} file */
  async function open(file) {
    if (!file) return;
    try {
      const content = file.size > tab.largest_file() ? new ArrayBuffer() : await file.arrayBuffer();
      tab.open(file.name, file.size, content);
    } catch {
      tab.refused("file");
    }
    wake();
  }

  /** @param {Event} event @param {DataTransfer | null} data @param {boolean} textFirst */
  function receive(event, data, textFirst) {
    event.preventDefault();
    // A spreadsheet copies a picture of its cells as well as their text.
    const text = data?.getData("text/plain");
    if (data?.files.length && !(text && textFirst)) open(data.files[0]);
    else if (text) tab.paste(text);
    wake();
  }

  picker.addEventListener("change", () => {
    open(picker.files?.[0]);
    picker.value = ""; // so that the same file can be picked again
  });
  document.addEventListener("paste", (event) => receive(event, event.clipboardData, true));
  document.addEventListener("drop", (event) => receive(event, event.dataTransfer, false));
  document.addEventListener("dragover", (event) => event.preventDefault());
}
