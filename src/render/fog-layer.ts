import { Container, Sprite } from 'pixi.js';
import { type Box, grow } from '../geometry/polygon';
import { shownBox, type Viewport } from '../geometry/viewport';
import { DOTS_A_CELL } from '../world/fog';
import { textureOf } from './canvas-texture';
import { channelsOf } from './palette';
import type { FogOverlay } from './picture';

/** The baked area snaps outwards to this many cells, so that most pans need no new texture. */
const SNAP_CELLS = 8;
const MAX_TEXELS = 640;
const FINEST_TEXELS_A_CELL = 2 * DOTS_A_CELL;
const BLUR_CELLS = 0.5;
/** Where blurred cover counts as whole. Past one half, so that the soft edge lies over open ground. */
const WHOLE_AT = 0.6;
/** The share of its cover that each texel across a stripe keeps. */
const STRIPES = [1, 0.8, 0.6, 0.6, 0.6, 0.6, 0.6, 0.8];

/** Averages each value with those within `reach` of it in its row, and swaps rows for columns. */
function smear(values: Float32Array, width: number, reach: number): Float32Array {
  const height = values.length / width;
  const smeared = new Float32Array(values.length);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      let total = 0;
      for (let by = -reach; by <= reach; by++)
        total += values[y * width + Math.min(width - 1, Math.max(0, x + by))] as number;
      smeared[x * height + y] = total / (2 * reach + 1);
    }
  }
  return smeared;
}

function softened(cover: Float32Array, width: number, reach: number): Float32Array {
  const blur = (values: Float32Array): Float32Array => smear(smear(values, width, reach), cover.length / width, reach);
  return blur(blur(cover)).map((value) => {
    const share = Math.min(1, value / WHOLE_AT);
    return share * share * (3 - 2 * share);
  });
}

export function bakeFogOverlay(
  { layers, bounds, colour, striped }: FogOverlay,
  box: Box,
  density: number,
): HTMLCanvasElement {
  const width = Math.ceil((box.right - box.left) * density);
  const height = Math.ceil((box.bottom - box.top) * density);
  // Past the map's edge the last dot goes on, or the edge would look fogged.
  const inside = grow(bounds, -0.5 / DOTS_A_CELL);
  const dot = (from: number, texel: number, min: number, max: number): number =>
    Math.floor(Math.min(max, Math.max(min, from + (texel + 0.5) / density)) * DOTS_A_CELL);
  const columns = Array.from({ length: width }, (_, x) => dot(box.left, x, inside.left, inside.right));
  const image = new ImageData(width, height);
  const channels = channelsOf(colour);
  for (const { covers, alpha } of layers) {
    const cover = new Float32Array(width * height);
    for (let y = 0; y < height; y++) {
      const row = dot(box.top, y, inside.top, inside.bottom);
      for (let x = 0; x < width; x++) cover[y * width + x] = Number(covers(columns[x] as number, row));
    }
    const soft = softened(cover, width, Math.round(BLUR_CELLS * density));
    for (let i = 0; i < soft.length; i++) {
      [image.data[4 * i], image.data[4 * i + 1], image.data[4 * i + 2]] = channels;
      const stripe = striped ? (STRIPES[((i % width) + Math.floor(i / width)) % STRIPES.length] as number) : 1;
      image.data[4 * i + 3] = Math.max(image.data[4 * i + 3] as number, (soft[i] as number) * alpha * stripe * 255);
    }
  }
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  // This keeps the canvas off the GPU, so that it cannot be blanked along with WebGL.
  canvas.getContext('2d', { willReadFrequently: true })?.putImageData(image, 0, 0);
  return canvas;
}

/** The fog, as one soft texture. It is baked in the frame that needs it, so no frame shows what it covers. */
export class FogLayer extends Container {
  private baked: { fogOverlay: FogOverlay; key: string } | null = null;

  draw(fogOverlay: FogOverlay | null, viewport: Viewport): void {
    const { left, top, right, bottom } = grow(shownBox(viewport), 2);
    const down = (cells: number): number => Math.floor(cells / SNAP_CELLS) * SNAP_CELLS;
    const box = { left: down(left), top: down(top), right: -down(-right), bottom: -down(-bottom) };
    const key = JSON.stringify(box);
    if (fogOverlay === this.baked?.fogOverlay && key === this.baked.key) return;
    for (const old of this.removeChildren()) old.destroy({ texture: true, textureSource: true });
    this.baked = fogOverlay && { fogOverlay, key };
    if (!fogOverlay) return;
    const density = Math.min(FINEST_TEXELS_A_CELL, MAX_TEXELS / Math.max(box.right - box.left, box.bottom - box.top));
    const texture = textureOf(bakeFogOverlay(fogOverlay, box, density));
    this.addChild(new Sprite({ texture, x: box.left, y: box.top, scale: 1 / density }));
  }
}
