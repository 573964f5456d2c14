import { type Chance, lump, pick, somewhereIn } from '../../geometry/chance';
import type { Point } from '../../geometry/point';
import { light, mix, SHADE, SUNLIGHT, shade, TERRAIN, translucent } from '../palette';
import { type Brush, edge, fill, fillBlock, fillDisc, type Line, ORIGIN, spread, sunOn, turned } from './brush';
import { FADED_PAINTS } from './junk';
import type { Block } from './roofs';

// The props that are rectangles: containers and wrecked cars.

export function paintContainer(brush: Brush, chance: Chance, { centre, length, width, heading }: Block): void {
  const colour = pick(chance, FADED_PAINTS);
  const rim = width * 0.07;
  const ribs = Math.ceil(length / (width * 0.2));
  turned(brush, centre, heading, () => {
    fillBlock(brush, shade(colour, 0.55), 0, 0, width, length);
    fillBlock(brush, light(colour, 0.16), 0, 0, width - rim, length - rim);
    fillBlock(brush, colour, 0, 0, width - rim * 3, length - rim * 3);
    for (const y of spread(length - rim * 4, ribs)) {
      fillBlock(brush, shade(colour, 0.26), 0, y, width - rim * 3.6, rim);
      fillBlock(brush, light(colour, 0.16), 0, y - rim * 0.8 * Math.sign(sunOn(heading)), width - rim * 3.6, rim * 0.6);
    }
    for (let i = 0; i < 4; i++) {
      const at = { x: chance(-0.22, 0.22) * width, y: chance(-0.36, 0.36) * length };
      fill(brush, translucent(TERRAIN.rust, 0.35), lump(chance, at, width * chance(0.1, 0.26), 9, 0.5));
    }
    for (const x of [-1, 1]) {
      for (const y of [-1, 1]) {
        fillBlock(brush, shade(colour, 0.45), x * (width / 2 - rim), y * (length / 2 - rim), rim * 2, rim * 2);
      }
    }
  });
}

/** The soot and shards under a wreck. They reach 0.75 of its length from its centre. */
export function paintScorch(brush: Brush, chance: Chance, { centre, length, width, heading }: Block): void {
  turned(brush, centre, heading, () => {
    brush.context.scale(Math.min(1, (width / length) * 1.4), 1);
    for (const reach of [0.74, 0.64, 0.55]) {
      fill(brush, translucent(TERRAIN.soot, 0.15), lump(chance, ORIGIN, length * reach, 18, 0.18));
    }
    for (let i = 0; i < 16; i++) {
      const shard = lump(chance, somewhereIn(chance, ORIGIN, length * 0.7), length * chance(0.015, 0.04), 4);
      fill(brush, pick(chance, [TERRAIN.rock, TERRAIN.rust, TERRAIN.rubber]), shard);
    }
  });
}

/** The right-hand half of each part of a car, as shares of its width and length, from nose to tail. */
// biome-ignore format: a table
const CAR = {
  body:   [[0.3, -0.5], [0.45, -0.44], [0.47, -0.2], [0.44, 0.05], [0.47, 0.3], [0.44, 0.46], [0.3, 0.5]],
  bonnet: [[0.25, -0.45], [0.32, -0.23]],
  glass:  [[0.2, -0.2], [0.37, -0.17], [0.37, 0.26], [0.2, 0.31]],
  roof:   [[0.29, -0.07], [0.3, 0.07], [0.29, 0.2]],
  boot:   [[0.31, 0.34], [0.28, 0.46]],
} as const;

export function paintWreck(brush: Brush, chance: Chance, { centre, length, width, heading }: Block): void {
  const colour = mix(pick(chance, FADED_PAINTS), '#6E6258', 0.55);
  const ink = shade(TERRAIN.soot, 0.3);
  const dented = (x: number, y: number): Point => ({
    x: (x + chance(-0.03, 0.03)) * width,
    y: (y + chance(-0.015, 0.015)) * length,
  });
  const part = (name: keyof typeof CAR, paint: string): Line => {
    const half: readonly (readonly [number, number])[] = CAR[name];
    const shape = [...half.map(([x, y]) => dented(x, y)), ...half.toReversed().map(([x, y]) => dented(-x, y))];
    fill(brush, paint, shape);
    edge(brush, ink, width * (name === 'body' ? 0.045 : 0.02), shape);
    return shape;
  };
  turned(brush, centre, heading, () => {
    for (const x of [-0.42, 0.42]) {
      for (const y of [-0.3, 0.29]) {
        if (chance() < 0.8) fillBlock(brush, ink, x * width, y * length, width * 0.22, length * 0.17);
      }
    }
    part('body', colour);
    const stripped = chance() < 0.55;
    part('bonnet', stripped ? TERRAIN.soot : light(colour, 0.12));
    if (stripped) {
      fillBlock(brush, shade(TERRAIN.metal, 0.3), 0, -0.34 * length, width * 0.28, length * 0.13);
      fillDisc(brush, TERRAIN.rust, dented(0, -0.34), width * 0.08);
    }
    part('boot', shade(colour, 0.14));
    part('glass', TERRAIN.soot);
    fill(brush, translucent(SUNLIGHT, 0.25), [dented(-0.33, -0.16), dented(-0.05, -0.18), dented(-0.27, -0.09)]);
    fill(brush, translucent(SHADE, 0.2), part('roof', light(colour, 0.2)).slice(1, 5));
    for (let i = 0; i < 7; i++) {
      const blotch = lump(chance, dented(chance(-0.24, 0.24), chance(-0.38, 0.38)), width * chance(0.08, 0.22), 8, 0.5);
      fill(brush, translucent(i % 3 ? TERRAIN.rust : TERRAIN.soot, 0.55), blotch);
    }
  });
}
