// The browser's peer: a plain loop that fits the line and draws each square, each point and the
// line, on a canvas the size of our plot. It returns the frames a second.
async ([x, y, radius, drag, frames]) => {
  const [width, height] = [896, 580];
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  document.body.replaceChildren(canvas);
  const pen = canvas.getContext("2d", { alpha: false });
  const [low, high] = [Math.min, Math.max].map((end) => y.reduce((a, b) => end(a, b)));
  const across = Float64Array.from(x, (value) => (value / 10) * width);
  const down = Float64Array.from(y, (value) => ((high - value) / (high - low)) * height);
  const [count, held] = [x.length, down[0]];
  await new Promise(requestAnimationFrame);
  const start = performance.now();
  for (let frame = 0; frame < frames; frame++) {
    const lift = 40 * Math.sin(frame * 0.37) + (frame % 2) * 3;
    if (drag === "point") down[0] = held + lift;
    let [sx, sy, sxx, sxy] = [0, 0, 0, 0];
    for (let at = 0; at < count; at++) {
      sx += across[at];
      sy += down[at];
      sxx += across[at] * across[at];
      sxy += across[at] * down[at];
    }
    const best = (count * sxy - sx * sy) / (count * sxx - sx * sx);
    const slope = drag === "line" ? best + lift / width : best;
    const intercept = (sy - slope * sx) / count;
    pen.fillStyle = "#181c28";
    pen.fillRect(0, 0, width, height);
    pen.fillStyle = "#ffb45429";
    for (let at = 0; at < count; at++) {
      const miss = slope * across[at] + intercept - down[at];
      pen.fillRect(across[at], down[at], -miss, miss);
    }
    pen.fillStyle = "#ffffff";
    for (let at = 0; at < count; at++) {
      pen.beginPath();
      pen.arc(across[at], down[at], radius, 0, 2 * Math.PI);
      pen.fill();
    }
    pen.strokeStyle = "#ffb454";
    pen.lineWidth = 3;
    pen.beginPath();
    pen.moveTo(0, intercept);
    pen.lineTo(width, intercept + slope * width);
    pen.stroke();
    await new Promise(requestAnimationFrame);
  }
  return (1000 * frames) / (performance.now() - start);
};
