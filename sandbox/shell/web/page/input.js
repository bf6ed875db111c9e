// Passes the pointer, keys, pastes and files to tab.py.

import { holdStill, raiseKeyboard } from "./field.js";

const PIXELS_A_NOTCH = [100, 3, 1]; // by WheelEvent.deltaMode: pixels, lines, pages
const DOUBLE_CLICK = { milliseconds: 500, pixels: 4 };

/**
 * Gives a function that sends the latest move, for each frame to call first.
 * @param {Tab} tab @param {Elements} elements @param {() => void} wake
 */
export function listenToPointer(tab, elements, wake) {
  const { canvas, field } = elements;
  /** @type {[number, number] | undefined} */
  let moved;
  /** @type {{ id: number, moved?: [number, number] } | undefined} */
  let second;
  let last = { time: Number.NEGATIVE_INFINITY, x: 0, y: 0 };
  const sendMove = () => {
    const [first, other] = [moved, second?.moved];
    moved = undefined;
    if (second) second.moved = undefined;
    if (first) tab.move(...first);
    if (other) tab.second_finger(...other);
  };
  /** The picture may have slid up above a keyboard.
   * @param {MouseEvent} event @returns {[number, number]} */
  const at = ({ clientX, clientY }) => [clientX, clientY - canvas.offsetTop];
  /** @typedef {(event: PointerEvent) => void} Handle */
  /** @param {string} type @param {Handle} first @param {Handle} other */
  const on = (type, first, other) =>
    canvas.addEventListener(type, (event) => {
      if (event instanceof PointerEvent) (event.isPrimary ? first : other)(event);
      wake();
    });
  /** @type {Handle} */
  const liftSecond = ({ pointerId }) => {
    if (second?.id !== pointerId) return;
    sendMove();
    second = undefined;
    tab.lift_second_finger();
  };

  on(
    "pointermove",
    (event) => {
      moved = at(event);
    },
    (event) => {
      if (second?.id === event.pointerId) second.moved = at(event);
    },
  );
  on(
    "pointerdown",
    (event) => {
      if (event.button !== 0) return;
      const [x, y] = at(event);
      const near = Math.hypot(x - last.x, y - last.y) <= DOUBLE_CLICK.pixels;
      const double = near && event.timeStamp - last.time < DOUBLE_CLICK.milliseconds;
      last = { time: double ? Number.NEGATIVE_INFINITY : event.timeStamp, x, y };
      canvas.setPointerCapture(event.pointerId);
      if (document.activeElement !== field) canvas.focus({ preventScroll: true });
      [moved, second] = [[x, y], undefined];
      sendMove();
      holdStill(elements, true);
      tab.press(x, y, event.shiftKey, double, event.pointerType !== "mouse");
    },
    (event) => {
      second ??= { id: event.pointerId, moved: at(event) };
      sendMove();
    },
  );
  on(
    "pointerup",
    (event) => {
      sendMove();
      tab.release(...at(event));
      holdStill(elements, false);
      if (event.pointerType === "mouse") return;
      tab.show_field();
      raiseKeyboard(elements);
    },
    liftSecond,
  );
  on(
    "pointercancel",
    () => {
      tab.cancel();
      holdStill(elements, false);
    },
    liftSecond,
  );
  canvas.addEventListener("mousedown", (event) => event.preventDefault()); // focus is set above
  canvas.addEventListener(
    "wheel",
    (event) => {
      if (event.ctrlKey || !event.deltaY) return; // the browser's own zoom
      event.preventDefault();
      sendMove();
      tab.wheel(...at(event), -event.deltaY / PIXELS_A_NOTCH[event.deltaMode]);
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
export function listenToKeys(tab, { canvas, field, mirror }, wake) {
  /** @param {Event} event */
  const isForApp = ({ target }) =>
    [canvas, field, document.body].some((each) => each === target) ||
    (target instanceof Node && mirror.contains(target));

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
