// Work that nobody is waiting for, done only while the user's hands are still.

const LULL = 400; // milliseconds

let lastInput = 0;
for (const type of ["pointerdown", "pointermove", "pointerup", "keydown", "wheel"]) {
  addEventListener(type, () => (lastInput = performance.now()), { capture: true, passive: true });
}

/** @param {Iterator<unknown>} steps */
export async function inLulls(steps) {
  for (;;) {
    await new Promise((resume) => setTimeout(resume, lastInput + LULL - performance.now()));
    if (performance.now() - lastInput >= LULL && steps.next().done) return;
  }
}
