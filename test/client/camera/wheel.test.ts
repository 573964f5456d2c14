import { expect, test } from 'vitest';
import { isTrackpad } from '../../../src/client/camera/wheel';

const scroll = (deltaY, wheelDeltaY, more?) => ({ deltaMode: 0, deltaX: 0, deltaY, wheelDeltaY, ...more });

test.each([
  ['on macOS', scroll(2, -6), 2],
  ['on Windows at 150%', scroll(4 / 3, -1), 1.5],
  ['on Windows at 125%', scroll(-7.2, 8), 1.25],
  ['by less than a pixel', scroll(0.37, 0), 1.75],
  ['quickly and aslant', scroll(80, -240, { deltaX: 3 }), 1],
])('two fingers %s pan', (_, event, pixelRatio) => {
  expect(isTrackpad(event, pixelRatio)).toBe(true);
});

test.each([
  ['on Windows', scroll(100, -120), 1],
  ['on Windows, set to one line', scroll(100 / 3, -120), 1],
  ['on Windows at 175%, set to one line', scroll(100 / 3, -68), 1.75],
  ['in Safari', scroll(-4.000244140625, 12), 2],
  ['in Firefox', scroll(3, -120, { deltaMode: 1 }), 1],
])('a wheel %s zooms', (_, event, pixelRatio) => {
  expect(isTrackpad(event, pixelRatio)).toBe(false);
});
