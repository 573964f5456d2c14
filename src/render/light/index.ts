// All that a screen loads only once it meets a sky that is not a clear day.

export { Beams } from './beams';
export { skyPaintOf } from './sky-paint';
