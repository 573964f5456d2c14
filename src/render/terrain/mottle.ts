import { createNoise4D } from 'simplex-noise';
import { chanceOf } from '../../geometry/chance';
import { channelsOf } from '../palette';
import type { Brush } from './brush';

// Mottling is stepped noise, baked once into a small texture that repeats. A tile only has to stretch it.

export interface Mottle {
  /** The colours of the noise's hollows and of its peaks. */
  low: string;
  high: string;
  alpha: number;
  /** How many grains the texture covers before it repeats. */
  span: number;
}

const SIZE = 256;
const STEPS = 4;
// biome-ignore format: a table
const OCTAVES = [[0.8, 0.62], [2.1, 0.36], [5.5, 0.2], [15, 0.09]] as const;

let heights: Float32Array | undefined;
const textures = new Map<Mottle, OffscreenCanvas>();

/** Noise read off a torus, so that its edges meet. */
function repeatingNoise(): Float32Array {
  const noise = createNoise4D(chanceOf(2));
  return new Float32Array(SIZE * SIZE).map((_, i) => {
    const across = (2 * Math.PI * (i % SIZE)) / SIZE;
    const down = (2 * Math.PI * Math.floor(i / SIZE)) / SIZE;
    const [x, y, z, w] = [Math.cos(across), Math.sin(across), Math.cos(down), Math.sin(down)];
    return OCTAVES.reduce((sum, [by, weight]) => sum + weight * noise(x * by, y * by, z * by, w * by), 0);
  });
}

/** Flat terraces joined by short ramps, which hide the texture's pixels when it is stretched. */
function terraced(height: number): number {
  const level = Math.min(height * 1.9, 1) * STEPS;
  return (Math.floor(level) + Math.max(0, (level % 1) * 2.5 - 1.5)) / STEPS;
}

function bake({ low, high, alpha }: Mottle): OffscreenCanvas {
  heights ??= repeatingNoise();
  const image = new ImageData(SIZE, SIZE);
  const [hollow, peak] = [channelsOf(low), channelsOf(high)];
  heights.forEach((height, i) => {
    image.data.set(height < 0 ? hollow : peak, i * 4);
    image.data[i * 4 + 3] = terraced(Math.abs(height)) * alpha * 255;
  });
  const texture = new OffscreenCanvas(SIZE, SIZE);
  texture.getContext('2d')?.putImageData(image, 0, 0);
  return texture;
}

/** A see-through paint that is fixed to the map. */
export function mottled({ context, seed, grain }: Brush, mottle: Mottle): CanvasPattern {
  const texture = textures.get(mottle) ?? bake(mottle);
  textures.set(mottle, texture);
  const pattern = context.createPattern(texture, 'repeat') as CanvasPattern;
  const chance = chanceOf(seed, mottle.span);
  const stretch = (mottle.span * grain) / SIZE;
  pattern.setTransform({ a: stretch, d: stretch, e: chance(0, SIZE) * stretch, f: chance(0, SIZE) * stretch });
  return pattern;
}
