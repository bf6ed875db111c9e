// Draws each kind of part that painter.py sends.

/** @typedef {CanvasRenderingContext2D} Pen */
/** @typedef {import("./canvas.js").Rect} Rect */

export const FONT = "Squares Sans";
const PIXEL_PARTS = 32; // the unit of paths, as in painter.py
const MOST_REDRAWN = 400; // a larger crowd is drawn once, on a picture of its own
/** @type {CanvasTextAlign[]} */
const ALIGNS = ["left", "center", "right"];

/** @param {Pen} pen @param {any[]} part @param {Map<number, any>} kept */
export function drawPart(pen, [kind, ...values], kept) {
  if (kind === "batch") kept.get(values[0])(pen);
  else if (kind === "picture") picture(pen, kept.get(values[0]), values[1], values[2]);
  else PLAIN[kind](pen, ...values);
}

/** @typedef {{canvas: HTMLCanvasElement, strips: Rect[]}} Image only its strips hold anything */

/**
 * What is kept of a bulky part: an image for pixels, and a function that draws a batch.
 * @param {any[]} part @param {Uint8Array<ArrayBuffer>} bytes
 * @param {Image[]} spare images that are done with, whose canvases are cheaper than new ones
 */
export function keep([kind, ...values], bytes, spare) {
  if (kind !== "pixels") return BATCHES[kind](new Float32Array(bytes.buffer), ...values);
  const [[width, height], strips] = values;
  const pen = spare.pop()?.canvas.getContext("2d") ?? blank(width, height);
  if (pen.canvas.width !== width) pen.canvas.width = width;
  if (pen.canvas.height !== height) pen.canvas.height = height;
  let at = 0;
  for (const [left, top, across, down] of strips) {
    const pixels = new Uint8ClampedArray(bytes.buffer, at, 4 * across * down);
    pen.putImageData(new ImageData(pixels, across), left, top);
    at += pixels.length;
  }
  return { canvas: pen.canvas, strips };
}

/** @param {number} width @param {number} height */
function blank(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {Pen} */ (canvas.getContext("2d"));
}

/** @param {Pen} pen @param {Image} image @param {Rect} rect @param {boolean} smooth */
function picture(pen, { canvas, strips }, [left, top, width, height], smooth) {
  const [wide, tall] = [width / canvas.width, height / canvas.height];
  pen.imageSmoothingEnabled = smooth;
  for (const strip of strips) {
    const [x, y, across, down] = strip;
    pen.drawImage(canvas, ...strip, left + x * wide, top + y * tall, across * wide, down * tall);
  }
}

/**
 * @param {Pen} pen @param {Rect} rect @param {number} radius
 * @param {string} fill @param {string} outline @param {number} edge
 */
function box(pen, [left, top, width, height], radius, fill, outline, edge) {
  if (fill) {
    pen.fillStyle = fill;
    if (radius) {
      pen.beginPath();
      pen.roundRect(left, top, width, height, radius);
      pen.fill();
    } else pen.fillRect(left, top, width, height);
  }
  if (outline && width) {
    const half = Math.min(edge, width / 2, height / 2) / 2;
    const corner = Math.max(radius - half, 0);
    pen.strokeStyle = outline;
    pen.lineWidth = 2 * half;
    pen.beginPath();
    pen.roundRect(left + half, top + half, width - 2 * half, height - 2 * half, corner);
    pen.stroke();
  }
}

/**
 * @param {Pen} pen @param {string} text @param {number} x @param {number} y @param {number} share
 * @param {number} room @param {string} font @param {string} colour @param {boolean} upright
 */
function words(pen, text, x, y, share, room, font, colour, upright) {
  pen.font = `${font} "${FONT}", sans-serif`;
  pen.fillStyle = colour;
  pen.textAlign = ALIGNS[share * 2];
  if (upright) return pen.fillText(text, x, y, room);
  pen.setTransform(0, -1, 1, 0, x, y);
  pen.fillText(text, 0, 0, room);
  pen.resetTransform();
}

/** @param {Pen} pen @param {number[]} path */
function trace(pen, path) {
  pen.beginPath();
  for (let at = 0; at < path.length; at += 2) {
    pen.lineTo(path[at] / PIXEL_PARTS, path[at + 1] / PIXEL_PARTS);
  }
}

/**
 * @param {Pen} pen @param {number[]} path @param {string} colour
 * @param {number} width @param {number[]} dashes
 */
function stroke(pen, path, colour, width, dashes) {
  trace(pen, path);
  pen.strokeStyle = colour;
  pen.lineWidth = width;
  pen.lineJoin = "round";
  pen.setLineDash(dashes);
  pen.stroke();
  pen.setLineDash([]);
  pen.lineJoin = "miter";
}

/** @param {Pen} pen @param {number[]} corners @param {string} fill */
function polygon(pen, corners, fill) {
  trace(pen, corners);
  pen.fillStyle = fill;
  pen.fill();
}

/** @param {Float32Array} sides @param {string} fill @param {string} outline @param {number} edge */
function rectangles(sides, fill, outline, edge) {
  return (/** @type {Pen} */ pen) => {
    pen.fillStyle = fill;
    for (let at = 0; fill && at < sides.length; at += 4) {
      const [left, top] = [sides[at], sides[at + 1]];
      pen.fillRect(left, top, sides[at + 2] - left, sides[at + 3] - top);
    }
    pen.strokeStyle = outline;
    pen.lineWidth = edge;
    for (let at = 0; outline && at < sides.length; at += 4) {
      const [width, height] = [sides[at + 2] - sides[at], sides[at + 3] - sides[at + 1]];
      if (Math.min(width, height) <= 2 * edge) continue;
      pen.strokeRect(sides[at] + edge / 2, sides[at + 1] + edge / 2, width - edge, height - edge);
    }
  };
}

/**
 * @param {Float32Array} list x, y and radius for each
 * @param {string} fill @param {string} ring @param {number} ringWidth
 * @param {number[][]} marker its corners, in radii; with none it is a disc
 */
function discs(list, fill, ring, ringWidth, marker) {
  return (/** @type {Pen} */ pen) => {
    pen.fillStyle = fill;
    pen.strokeStyle = ring;
    pen.lineWidth = 2 * ringWidth; // the fill hides its inner half
    for (let at = 0; at < list.length; at += 3) {
      const [x, y, radius] = [list[at], list[at + 1], list[at + 2]];
      pen.beginPath();
      if (!marker.length) pen.arc(x, y, radius, 0, 2 * Math.PI);
      for (const [u, v] of marker) pen.lineTo(x + u * radius, y + v * radius);
      if (marker.length) pen.closePath();
      if (ringWidth) pen.stroke();
      pen.fill();
    }
  };
}

/** Discs of one size, on whole pixels. @type {typeof discs} */
function crowd(list, fill, ring, ringWidth, marker) {
  for (let at = 0; at < list.length; at++) if (at % 3 < 2) list[at] = Math.floor(list[at]) + 0.5;
  const draw = discs(list, fill, ring, ringWidth, marker);
  if (list.length <= 3 * MOST_REDRAWN) return draw;
  const reach = Math.ceil(1.5 * list[2] + ringWidth) + 2;
  const [right, bottom] = [0, 1].map((axis) =>
    list.reduce((most, value, at) => (at % 3 === axis ? Math.max(most, value) : most), 0),
  );
  const whole = blank(right + reach, bottom + reach);
  draw(whole);
  return (pen) => pen.drawImage(whole.canvas, 0, 0);
}

/** @type {Record<string, (pen: Pen, ...values: any[]) => void>} */
const PLAIN = { box, words, stroke, polygon };
/** @type {Record<string, (list: Float32Array, ...values: any[]) => (pen: Pen) => void>} */
const BATCHES = { rectangles, discs, crowd };
