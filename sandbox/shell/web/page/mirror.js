// Unseen elements for a screen reader, copied from what mirror.py says. Text is only ever text.

/**
 * @typedef {Record<string, string>} Attributes
 * @typedef {{
 *   key: string, attributes: Attributes, text?: string, rows?: string[][], place?: number[]
 * }} Described
 * @typedef {{
 *   title: string, screen: Attributes, elements: Described[], news: string[],
 *   focus: string | null, field: Attributes, typing: boolean
 * }} Message
 */

/** What each element was last made from. @type {WeakMap<Element, {key: string, from: string}>} */
const made = new WeakMap();
/** Each unfinished table's next frame. @type {WeakMap<Element, number>} */
const filling = new WeakMap();
const ROWS_A_FRAME = 41; // with its headings, a class's table takes one
let following = false; // focus is moving because the app's did

/** @param {Elements} elements @param {Message} message */
export function showMirror({ canvas, field, mirror, news }, message) {
  const active = document.activeElement;
  const attended = window === top || document.hasFocus(); // a frame must not take its page's focus
  const ours = attended && (active === canvas || active === field || mirror.contains(active));
  const retitled = mirror.getAttribute("aria-label") !== message.screen["aria-label"];
  following = true;
  if (retitled && ours && active !== field) canvas.focus({ preventScroll: true });
  setAttributes(mirror, message.screen);
  setAttributes(field, message.field);
  fill(mirror, [{ key: "h1", attributes: HEADING, text: message.title }, ...message.elements]);
  fill(
    news,
    message.news.map((text) => ({ key: text, attributes: {}, text })),
  );
  if (ours) {
    const target = [...mirror.children].find((each) => targetOf(each) === message.focus);
    const rest = message.screen.role === "dialog" ? mirror : canvas;
    const wanted = message.typing ? field : (target ?? rest);
    if (wanted instanceof HTMLElement) wanted.focus({ preventScroll: true });
  }
  following = false;
}

const HEADING = { role: "heading", "aria-level": "1" };

/** @param {Tab} tab @param {Elements} elements @param {() => void} wake */
export function listenToMirror(tab, { mirror }, wake) {
  /** @param {string} type @param {(name: string) => void} handle */
  const on = (type, handle) =>
    mirror.addEventListener(type, ({ target }) => {
      const name = targetOf(target);
      if (following || !name) return;
      handle(name);
      wake();
    });
  on("focusin", (name) => tab.focus_on(name));
  on("click", (name) => tab.activate(name));
}

/** @param {EventTarget | null} element */
function targetOf(element) {
  return element instanceof HTMLElement ? element.dataset.target : undefined;
}

/**
 * An element stays for as long as its key does, so that a screen reader keeps its place.
 * @param {HTMLElement} parent @param {Described[]} list
 */
function fill(parent, list) {
  const wanted = new Set(list.map(({ key }) => key));
  /** @type {Map<string, HTMLElement>} */
  const kept = new Map();
  for (const child of [...parent.children]) {
    const key = made.get(child)?.key ?? "";
    if (wanted.has(key) && child instanceof HTMLElement) kept.set(key, child);
    else child.remove();
  }
  let next = parent.firstElementChild;
  for (const described of list) {
    const tag = described.rows?.length ? "table" : "div";
    const element = kept.get(described.key) ?? document.createElement(tag);
    kept.delete(described.key);
    copy(element, described);
    if (element === next) next = element.nextElementSibling;
    else parent.insertBefore(element, next);
  }
}

/** @param {HTMLElement} element @param {Described} described */
function copy(element, described) {
  const { key, attributes, text = "", rows = [], place = [] } = described;
  const from = JSON.stringify(described);
  if (made.get(element)?.from === from) return;
  made.set(element, { key, from });
  for (const name of element.getAttributeNames()) {
    if (!(name in attributes)) element.removeAttribute(name);
  }
  setAttributes(element, attributes);
  for (const [index, length] of place.entries()) {
    element.style.setProperty(["left", "top", "width", "height"][index], `${length}px`);
  }
  if (rows.length) fillTable(element, rows);
  else setText(element, text);
}

/**
 * A few rows a frame, and only the cells that differ: laying out a whole table would drop frames.
 * @param {HTMLElement} table @param {string[][]} rows
 */
function fillTable(table, rows, from = 0) {
  cancelAnimationFrame(filling.get(table) ?? 0);
  if (table.firstElementChild?.children.length !== rows[0].length) table.replaceChildren();
  while (table.children.length > rows.length) table.lastElementChild?.remove();
  const end = Math.min(from + ROWS_A_FRAME, rows.length);
  for (let down = from; down < end; down++) {
    const cells = table.children[down]?.children;
    if (!cells) table.append(tableRow(rows[down], down));
    else for (const [across, text] of rows[down].entries()) setText(cells[across], text);
  }
  if (end === rows.length) return table.removeAttribute("aria-busy");
  table.setAttribute("aria-busy", "true");
  filling.set(
    table,
    requestAnimationFrame(() => fillTable(table, rows, end)),
  );
}

/** @param {Element} element @param {string} text */
function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {string[]} cells @param {number} index */
function tableRow(cells, index) {
  const row = document.createElement("tr");
  for (const textContent of cells) {
    const cell = document.createElement(index ? "td" : "th");
    row.append(Object.assign(cell, { textContent }, index ? {} : { scope: "col" }));
  }
  return row;
}

/** @param {HTMLElement} element @param {Attributes} attributes */
function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (element.getAttribute(name) !== value) element.setAttribute(name, value);
  }
}
