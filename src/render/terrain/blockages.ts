import { toward } from '../../geometry/angle';
import { type Chance, lump, pick } from '../../geometry/chance';
import { rectangle } from '../../geometry/polygon';
import { light, SUNLIGHT, shade, TERRAIN, translucent } from '../palette';
import { type Brush, edge, fill, fillBlock, fillDisc, ORIGIN, spread, stroke, turned } from './brush';
import { paintContainer, paintScorch, paintWreck } from './hulks';
import type { Block } from './roofs';
import { dropShadow } from './shadows';

// What lies across a whole road: a bus or a lorry, or a car where there is no room for one.

const LIVERIES = ['#B39A55', '#9A5F4B', '#6F949A'];
const INK = shade(TERRAIN.soot, 0.3);

/** It lies tilted, so that one row of windows and its wheels show. */
function paintBus(brush: Brush, chance: Chance, { centre, length, width, heading }: Block): void {
  const livery = pick(chance, LIVERIES);
  turned(brush, centre, heading, () => {
    for (const y of [-0.32, 0.22, 0.35]) fillBlock(brush, INK, width * 0.44, y * length, width * 0.2, length * 0.1);
    fillBlock(brush, INK, -width * 0.03, 0, width * 0.94, length);
    fillBlock(brush, livery, -width * 0.03, 0, width * 0.87, length - width * 0.07);
    fillBlock(brush, shade(livery, 0.3), width * 0.35, 0, width * 0.07, length - width * 0.07);
    for (const y of spread(length * 0.9, 9)) {
      fillBlock(brush, chance() < 0.4 ? '#56707E' : TERRAIN.soot, width * 0.17, y, width * 0.2, length * 0.08);
    }
    fillBlock(brush, TERRAIN.soot, -width * 0.2, -length * 0.455, width * 0.46, length * 0.045);
    fillBlock(brush, light(TERRAIN.barrier, 0.1), -width * 0.21, length * 0.025, width * 0.46, length * 0.89);
    for (const y of spread(length * 0.8, 3)) {
      fillBlock(brush, shade(TERRAIN.barrier, 0.45), -width * 0.21, y, width * 0.26, length * 0.09);
      fillBlock(brush, shade(TERRAIN.barrier, 0.15), -width * 0.21, y, width * 0.19, length * 0.07);
    }
    for (let i = 0; i < 12; i++) {
      const at = { x: chance(-0.24, 0.2) * width, y: chance(-0.42, 0.42) * length };
      const blotch = lump(chance, at, width * chance(0.08, 0.24), 9, 0.5);
      fill(brush, translucent(i % 4 ? TERRAIN.rust : TERRAIN.soot, 0.5), blotch);
    }
    const buckle = chance(-0.2, 0.2) * length;
    const tear = spread(width, 6).map((x) => ({ x: x - width * 0.03, y: buckle + chance(-0.1, 0.1) * width }));
    stroke(brush, INK, width * 0.05, [tear]);
  });
}

function paintLorry(brush: Brush, chance: Chance, block: Block): void {
  const { centre, length, width, heading } = block;
  const livery = pick(chance, LIVERIES);
  const cab = Math.min(width, length * 0.25);
  fill(brush, INK, rectangle(centre, length * 0.9, width * 0.55, heading));
  paintContainer(brush, chance, { ...block, centre: toward(centre, heading, -cab * 0.55), length: length - cab * 1.1 });
  turned(brush, toward(centre, heading, (length - cab) / 2), heading + chance(-12, 12), () => {
    fillBlock(brush, INK, 0, 0, width * 1.02, cab * 0.42);
    fillBlock(brush, livery, 0, 0, width * 0.88, cab * 0.94);
    fillBlock(brush, TERRAIN.soot, 0, -cab * 0.17, width * 0.76, cab * 0.24);
    fillBlock(brush, translucent(SUNLIGHT, 0.25), -width * 0.2, -cab * 0.17, width * 0.2, cab * 0.18);
    fillBlock(brush, light(livery, 0.25), 0, cab * 0.19, width * 0.72, cab * 0.42);
    fill(brush, translucent(TERRAIN.rust, 0.6), lump(chance, { x: width * 0.15, y: cab * 0.15 }, cab * 0.28, 9, 0.5));
    for (const side of [-1, 1]) fillDisc(brush, TERRAIN.metal, { x: side * width * 0.36, y: cab * 0.47 }, cab * 0.07);
    edge(brush, INK, width * 0.04, rectangle(ORIGIN, cab * 0.94, width * 0.88, 0));
  });
}

export function paintBlockage(brush: Brush, chance: Chance, block: Block): void {
  const { centre, length, width, heading } = block;
  const painter = length < width * 2.6 ? paintWreck : pick(chance, [paintBus, paintLorry]);
  paintScorch(brush, chance, block);
  dropShadow(
    brush,
    rectangle(centre, length * 0.96, width * 0.9, heading),
    width * (painter === paintWreck ? 0.1 : 0.22),
  );
  painter(brush, chance, block);
}
