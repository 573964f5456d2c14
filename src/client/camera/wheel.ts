/** The parts of a wheel event that tell the devices apart. No browser says which one it was. */
export interface Scroll {
  deltaMode: number;
  deltaX: number;
  deltaY: number;
  wheelDeltaY?: number;
}

/** In pixels. A trackpad starts more gently than this. */
const MAX_FIRST_STEP = 40;
/** One notch of a wheel, in `wheelDeltaY`. */
const NOTCH = 120;
/** One slow notch on macOS, in `deltaY`. */
const MAC_NOTCH = 4.000244140625;

function isMultiple(value: number, step: number, slack: number): boolean {
  const steps = Math.round(value / step);
  return steps !== 0 && Math.abs(value - steps * step) <= slack;
}

/** Judges a gesture by its first event. On Windows, or at any page zoom, a trackpad's steps are not whole pixels. */
export function isTrackpad({ deltaMode, deltaX, deltaY, wheelDeltaY = 0 }: Scroll, pixelRatio: number): boolean {
  if (deltaMode !== 0) return false;
  if (deltaX !== 0) return true;
  if (Math.abs(deltaY) >= MAX_FIRST_STEP) return false;
  if (Number.isInteger(deltaY * 4)) return true;
  // Some versions of Chromium divide a notch by the pixel ratio, and drop the fraction.
  const isNotch = isMultiple(wheelDeltaY, NOTCH, 0) || isMultiple(wheelDeltaY, NOTCH / pixelRatio, 1);
  return !isNotch && !isMultiple(deltaY, MAC_NOTCH, 1e-6);
}
