// The hidden input that has focus while a field is open: only a real one gets composed text and
// an on-screen keyboard.

const ROOM_ABOVE_KEYBOARD = 12; // pixels
const LEAST_KEYBOARD = 100; // pixels; a browser's own bars take less
// The number pad of an iPhone has no minus.
const PAD_HAS_MINUS = !CSS.supports("-webkit-touch-callout", "none");

/** @typedef {{ name: string, place: number[], numeric: boolean }} OpenField */
/** @type {OpenField | null} */
let open = null;
let pressed = false;

/** @param {Elements} elements @param {OpenField | null} now */
export function showField(elements, now) {
  const { canvas, field, mirror } = elements;
  const moved = open?.name !== now?.name;
  open = now;
  if (moved) field.dispatchEvent(new Event("reset"));
  if (now) field.inputMode = now.numeric && PAD_HAS_MINUS ? "decimal" : "text";
  field.ariaHidden = now ? null : "true";
  keepInView(elements);
  const [from, to] = now ? [canvas, field] : [field, canvas];
  const active = document.activeElement;
  if (active === from || (now && mirror.contains(active))) to.focus({ preventScroll: true });
}

/**
 * A phone shows its keyboard only for focus that is given during a tap.
 * @param {Elements} elements
 */
export function raiseKeyboard({ field }) {
  if (!open || (visualViewport?.height ?? innerHeight) < innerHeight - LEAST_KEYBOARD) return;
  field.blur();
  field.focus({ preventScroll: true });
}

/**
 * The picture must not slide under a finger that is on it.
 * @param {Elements} elements @param {boolean} down
 */
export function holdStill(elements, down) {
  pressed = down;
  keepInView(elements);
}

/**
 * Slides the picture up as far as the keyboard makes it necessary.
 * @param {Elements} elements
 */
function keepInView({ canvas, field }) {
  if (pressed) return;
  let lift = 0;
  if (open) {
    const [left, top, width, height] = open.place;
    const seen = visualViewport ? visualViewport.offsetTop + visualViewport.height : innerHeight;
    lift = Math.max(Math.min(top + height + ROOM_ABOVE_KEYBOARD, innerHeight) - seen, 0);
    lift = Math.round(lift);
    const sides = { left, top: top - lift, width, height };
    for (const [side, length] of Object.entries(sides))
      field.style.setProperty(side, `${length}px`);
  }
  canvas.style.top = `${-lift}px`;
}

/**
 * A phone's keyboard composes whole words. Each is sent as it grows, so that it is seen.
 * @param {Tab} tab @param {Elements} elements @param {() => void} wake
 */
export function listenToField(tab, elements, wake) {
  const { field } = elements;
  /** @type {string[]} */
  let sent = [];
  const forget = () => {
    field.value = "";
    sent = [];
  };
  /** @param {boolean} composing */
  const send = (composing) => {
    const typed = [...field.value];
    let same = 0;
    while (same < sent.length && sent[same] === typed[same]) same += 1;
    for (const _ of sent.slice(same)) tab.key("Backspace", "", false, false, false, false);
    if (same < typed.length) tab.insert(typed.slice(same).join(""));
    sent = typed;
    if (!composing) forget();
    wake();
  };
  field.addEventListener("reset", forget);
  field.addEventListener("compositionend", () => send(false));
  field.addEventListener("input", (event) =>
    send(event instanceof InputEvent && event.isComposing),
  );
  for (const type of ["resize", "scroll"]) {
    visualViewport?.addEventListener(type, () => keepInView(elements));
  }
}
