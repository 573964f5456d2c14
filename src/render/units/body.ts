import type { Point } from '../../geometry/point';
import type { Art } from '../../world/art';
import { releaseCanvas } from '../canvas';
import { channelsOf, SHADOW } from '../palette';
import type { Brush } from '../terrain/brush';
import { GLASS } from '../unit-art';
import { buildOf } from './builds';
import type { Damage } from './damage';
import { type Body, paintCoals, paintCracks, paintDebris, paintScars } from './scars';

// A unit's pictures as canvases, nose up. The caller releases them.

type Context = CanvasRenderingContext2D;

/** A shadow's canvas is this much larger than its body, to leave room for the blur. */
export const SHADOW_ROOM = 1.4;
const SHADOW_PIXELS = 64;
/** How far debris lies from a wreck, as a share of its length. */
export const DEBRIS_REACH = 0.26;
/** The length at which a picture is searched for its edges, so that scars lie alike at every size. */
const SURVEY_PIXELS = 100;
/** Sums of red, green and blue. Anything darker than the first is ink, which no scar covers. */
const [INK, PAINT] = [80, 190];
const GLASS_CHANNELS = channelsOf(GLASS);

function contextOf(width: number, height: number, willReadFrequently = false): Context {
  const canvas = document.createElement('canvas');
  Object.assign(canvas, { width: Math.ceil(width), height: Math.ceil(height) });
  return canvas.getContext('2d', { willReadFrequently }) as Context;
}

function rasterOf(image: HTMLImageElement, length: number, isRead: boolean): Context {
  const context = contextOf((length * image.width) / image.height, length, isRead);
  context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
  return context;
}

const pixelsOf = (context: Context): ImageData =>
  context.getImageData(0, 0, context.canvas.width, context.canvas.height);
const brightnessAt = (data: Uint8ClampedArray, i: number): number =>
  (data[i] ?? 0) + (data[i + 1] ?? 0) + (data[i + 2] ?? 0);
const isGlassAt = (data: Uint8ClampedArray, i: number): boolean =>
  GLASS_CHANNELS.every((channel, offset) => Math.abs((data[i + offset] ?? 0) - channel) < 5);

function survey(image: HTMLImageElement, art: Art): Body {
  const context = rasterOf(image, SURVEY_PIXELS, true);
  const { data, width } = pixelsOf(context);
  releaseCanvas(context.canvas);
  const glass: Point[] = [];
  let area = 0;
  for (let i = 0; i < data.length / 4; i++) {
    if (data[4 * i + 3] === 255) area++;
    if (isGlassAt(data, 4 * i)) glass.push({ x: (i % width) - width / 2, y: Math.floor(i / width) });
  }
  const isPaint = ({ x, y }: Point): boolean => {
    const i = 4 * (Math.floor(y) * width + Math.floor(x + width / 2));
    return Math.abs(x) < width / 2 && data[i + 3] === 255 && brightnessAt(data, i) > PAINT;
  };
  return { build: buildOf(art), width, area, isPaint, glass };
}

/** It draws in the hundredths of a length that scars are measured in. */
function brushOn(context: Context, pixelsALength: number): Brush {
  const [{ width, height }, scale] = [context.canvas, pixelsALength / 100];
  context.setTransform(scale, 0, 0, scale, width / 2, (height - pixelsALength) / 2);
  Object.assign(context, { lineCap: 'round', lineJoin: 'round' });
  return { context, view: { left: -100, top: -100, right: 100, bottom: 200 }, seed: 0, pixel: 1 / scale, grain: 1 };
}

/** Paints over a picture. `takes` says how much paint a pixel of it takes, from 0 to 1. */
function overlay(context: Context, paint: (brush: Brush) => void, takes: (i: number) => number): void {
  const { width, height } = context.canvas;
  const sheet = contextOf(width, height, true);
  paint(brushOn(sheet, height));
  const marks = pixelsOf(sheet);
  for (let i = 0; i < marks.data.length; i += 4) {
    const alpha = marks.data[i + 3];
    if (alpha) marks.data[i + 3] = alpha * takes(i);
  }
  sheet.putImageData(marks, 0, 0);
  context.globalCompositeOperation = 'source-atop';
  context.drawImage(sheet.canvas, 0, 0);
  releaseCanvas(sheet.canvas);
}

export interface Scarring {
  /** The whole unit unharmed, which says where its edges and windows are. */
  whole: HTMLImageElement;
  art: Art;
  damage: Damage;
  isBurnt: boolean;
  seed: number;
}

/** `image` is the hull or a turret. */
export function paintBody(image: HTMLImageElement, length: number, scarring: Scarring | null): HTMLCanvasElement {
  const context = rasterOf(image, length, scarring !== null);
  if (!scarring) return context.canvas;
  const { whole, art, damage, isBurnt, seed } = scarring;
  const [body, { data }] = [survey(whole, art), pixelsOf(context)];
  const offInk = (i: number): number => Math.min(1, Math.max(0, (brightnessAt(data, i) - INK) / 60));
  const scar = (brush: Brush): void => paintScars(brush, body, damage, isBurnt, seed);
  const crack = (brush: Brush): void => paintCracks(brush, body, damage.level, seed);
  overlay(context, scar, offInk);
  if (isBurnt) paintCoals(brushOn(context, context.canvas.height), body, seed);
  else if (damage.level > 1 && damage.made === 'metal') overlay(context, crack, (i) => Number(isGlassAt(data, i)));
  return context.canvas;
}

export function paintShadow(image: HTMLImageElement): HTMLCanvasElement {
  const [length, width] = [SHADOW_PIXELS, (SHADOW_PIXELS * image.width) / image.height];
  const context = contextOf(width * SHADOW_ROOM, length * SHADOW_ROOM);
  const { canvas } = context;
  // The picture is drawn off the canvas, so that only its shadow lands.
  Object.assign(context, { shadowColor: SHADOW.colour, shadowBlur: 4, shadowOffsetX: canvas.width });
  context.drawImage(image, (canvas.width - width) / 2 - canvas.width, (canvas.height - length) / 2, width, length);
  return canvas;
}

/** It is larger than the wreck by `DEBRIS_REACH` all round. */
export function paintWreckage(image: HTMLImageElement, art: Art, length: number, seed: number): HTMLCanvasElement {
  const [aspect, room] = [image.width / image.height, 2 * DEBRIS_REACH];
  const context = contextOf(length * (aspect + room), length * (1 + room));
  paintDebris(brushOn(context, length), 100 * aspect, 100 * buildOf(art).front, 100 * DEBRIS_REACH, seed);
  return context.canvas;
}
