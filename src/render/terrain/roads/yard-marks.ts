import { arc } from '../../../geometry/arcs';
import { type Chance, lump, pick, somewhereIn } from '../../../geometry/chance';
import type { Point } from '../../../geometry/point';
import type { Box } from '../../../geometry/polygon';
import { mix, shade, TERRAIN, translucent } from '../../palette';
import { type Brush, fill, shows, stroke } from '../brush';
import { scatter } from '../noise';

// What traffic leaves on bare earth. It is all flat and faint, so that none of it looks like an obstacle.

const SKID = translucent(shade(TERRAIN.dirt, 0.5), 0.085);
const OIL = translucent(TERRAIN.soot, 0.09);
const LITTER = [TERRAIN.rust, TERRAIN.metal, TERRAIN.barrier, TERRAIN.rubber].map((each) =>
  mix(each, TERRAIN.dirt, 0.5),
);

/** Strokes of shrinking length lie on each other, so that the marks fade at both ends. */
function paintSkid(brush: Brush, pivot: Point, chance: Chance): void {
  const { grain } = brush;
  const [radius, from, sweep] = [chance(1.6, 4.6) * grain, chance(0, 360), chance(80, 210)];
  for (const trim of [0, 0.12, 0.28]) {
    const wheels = [0, 0.62 * grain].map((gap) =>
      arc(pivot, radius + gap, from + sweep * trim, sweep * (1 - 2 * trim)),
    );
    stroke(brush, SKID, 0.12 * grain, wheels);
  }
}

function paintSpill(brush: Brush, at: Point, chance: Chance): void {
  const { grain } = brush;
  const radius = chance(0.25, 0.6) * grain;
  for (const share of [1, 0.75, 0.5])
    fill(brush, OIL, lump(chance, somewhereIn(chance, at, radius / 4), radius * share, 14, 0.25));
  for (let i = 0; i < 3; i++) fill(brush, OIL, lump(chance, somewhereIn(chance, at, radius * 2), radius / 5, 7));
}

function paintLitter(brush: Brush, at: Point, chance: Chance): void {
  for (let i = 0; i < 9; i++) {
    const shard = lump(chance, somewhereIn(chance, at, 0.8 * brush.grain), chance(0.03, 0.09) * brush.grain, 4);
    fill(brush, pick(chance, LITTER), shard);
  }
}

export function paintYardMarks(brush: Brush, box: Box): void {
  scatter(brush, box, 5.5 * brush.grain, (position, chance) => {
    if (chance() < 0.55) paintSkid(brush, position, chance);
  });
  scatter(brush, box, 3 * brush.grain, (position, chance) => {
    const roll = chance();
    if (roll < 0.18) paintSpill(brush, position, chance);
    else if (roll < 0.5 && shows(brush, 0.1 * brush.grain)) paintLitter(brush, position, chance);
  });
}
