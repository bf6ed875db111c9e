// Keeps a copy of the frame, and repaints the regions that painter.py says have changed.

import { drawPart, keep } from "./parts.js";

/** @typedef {[number, number, number, number]} Rect left, top, width and height */
/** @typedef {{extent: Rect, clip: Rect | null, parts: any[][]}} Entry */

const MOST_REGIONS = 24;
/** @type {Entry} */
const NOTHING = { extent: [0, 0, 0, 0], clip: null, parts: [] };

export class Canvas {
  /** @param {HTMLCanvasElement} element */
  constructor(element) {
    this.element = element;
    this.pen = /** @type {CanvasRenderingContext2D} */ (element.getContext("2d", { alpha: false }));
    /** @type {Entry[]} */
    this.entries = [];
    /** @type {Map<number, any>} batches and pictures, by number */
    this.kept = new Map();
  }

  /** @param {string} message @param {Uint8Array<ArrayBuffer>[]} arrays */
  update(message, arrays) {
    const { size, first, extra, changed, kept, dropped } = JSON.parse(message);
    const spare = dropped
      .map((/** @type {number} */ number) => this.kept.get(number))
      .filter((/** @type {any} */ each) => each?.strips);
    for (const [at, [number, part]] of kept.entries()) {
      this.kept.set(number, keep(part, arrays[at], spare));
    }
    for (const number of dropped) this.kept.delete(number);
    /** @type {Rect[]} */
    const stale = [];
    if (size) {
      [this.element.width, this.element.height] = size;
      this.entries = [];
      // With these, text is as wide as widths.json says.
      this.pen.fontKerning = "none";
      this.pen.textRendering = "geometricPrecision";
      stale.push([0, 0, size[0], size[1]]);
    }
    const lost = this.entries.splice(first, -extra, ...Array(Math.max(extra, 0)).fill(NOTHING));
    stale.push(...lost.map((entry) => entry.extent));
    for (const [place, extent, clip, parts] of changed) {
      stale.push(this.entries[place].extent, extent);
      this.entries[place] = { extent, clip, parts };
    }
    for (const region of merged(stale)) this.repaint(region);
  }

  /** @param {Rect} region */
  repaint(region) {
    const { pen } = this;
    const over = this.entries.filter((entry) => overlap(entry.extent, region));
    const hidden = over.findLastIndex((entry) => hides(entry, region));
    let clipped;
    pen.save();
    for (const { clip, parts } of over.slice(Math.max(hidden, 0))) {
      if (clipped !== String(clip)) {
        clipped = String(clip);
        pen.restore();
        pen.save();
        for (const rect of clip ? [region, clip] : [region]) {
          pen.beginPath();
          pen.rect(...rect);
          pen.clip();
        }
      }
      for (const part of parts) drawPart(pen, part, this.kept);
    }
    pen.restore();
  }
}

/** Whether this is an opaque box over the whole region. @param {Entry} entry @param {Rect} region */
function hides({ clip, parts }, [x, y, across, down]) {
  if (clip || parts[0]?.[0] !== "box" || !parts[0][3].endsWith("ff")) return false;
  const [, [left, top, width, height], radius] = parts[0];
  const room = Math.min(x - left, y - top, left + width - x - across, top + height - y - down);
  return room >= radius * 0.3 + (radius ? 2 : 0);
}

/** @param {Rect} a @param {Rect} b */
function overlap(a, b) {
  return a[0] < b[0] + b[2] && b[0] < a[0] + a[2] && a[1] < b[1] + b[3] && b[1] < a[1] + a[3];
}

/** @param {Rect} a @param {Rect} b @returns {Rect} */
function union(a, b) {
  const left = Math.min(a[0], b[0]);
  const top = Math.min(a[1], b[1]);
  const right = Math.max(a[0] + a[2], b[0] + b[2]);
  return [left, top, right - left, Math.max(a[1] + a[3], b[1] + b[3]) - top];
}

/** Regions that do not overlap. @param {Rect[]} rects */
function merged(rects) {
  /** @type {Rect[]} */
  const regions = [];
  for (let rect of rects.filter((each) => each[2] > 0)) {
    for (;;) {
      const at = regions.findIndex((region) => overlap(region, rect));
      if (at < 0) break;
      rect = union(rect, regions.splice(at, 1)[0]);
    }
    regions.push(rect);
  }
  return regions.length > MOST_REGIONS ? [regions.reduce(union)] : regions;
}
