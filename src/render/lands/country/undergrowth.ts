import { toward } from '../../../geometry/angle';
import { type Chance, pick, somewhereIn } from '../../../geometry/chance';
import { add, type Point } from '../../../geometry/point';
import { type Box, grow, holds } from '../../../geometry/polygon';
import { fieldsIn } from '../../../road-tiles/lands/fields';
import { mix, SHADOW, shade, TERRAIN, translucent } from '../../palette';
import { type Brush, fillDisc, shows, spread } from '../../terrain/brush';
import { scatter, swell } from '../../terrain/noise';
import { paintRock } from '../../terrain/rocks';
import { fall } from '../../terrain/shadows';
import { isCropped } from './fields';

// Tussocks and stones, small enough that nobody takes them for something to steer round.

const SPACING = 1.7;
const BUSHES = ['#5C764B', '#5C764B', '#687B4C', '#828649'];
const STONE = mix(TERRAIN.rock, TERRAIN.scrub, 0.3);
const SOFT_SHADOW = translucent(SHADOW.colour, 0.2);

function paintBush(brush: Brush, chance: Chance, centre: Point, radius: number): void {
  const leaf = pick(chance, BUSHES);
  const start = chance(0, 360);
  const lobes = spread(360, 4).map((degrees) => ({
    ...toward(centre, start + degrees + chance(-25, 25), radius * 0.42),
    radius: radius * chance(0.45, 0.62),
  }));
  fillDisc(brush, SOFT_SHADOW, add(centre, fall(radius * 0.3)), radius * 0.92);
  if (!shows(brush, radius / 3)) {
    fillDisc(brush, shade(leaf, 0.1), centre, radius * 0.9);
    return;
  }
  for (const lobe of lobes) fillDisc(brush, shade(leaf, 0.26), lobe, lobe.radius);
  for (const lobe of lobes) fillDisc(brush, leaf, add(lobe, fall(-radius * 0.09)), lobe.radius * 0.74);
  fillDisc(brush, mix(leaf, '#B9C878', 0.25), add(centre, fall(-radius * 0.22)), radius * 0.3);
}

function paintStones(brush: Brush, chance: Chance, centre: Point): void {
  for (const radius of [0.14, 0.1].filter((each) => shows(brush, each))) {
    if (chance() < 0.75) paintRock(brush, chance, somewhereIn(chance, centre, 0.45), radius * chance(0.7, 1.1), STONE);
  }
}

/** Nothing grows wild in a crop. */
export function paintUndergrowth(brush: Brush, box: Box, roomAt: (point: Point) => number): void {
  const crops = fieldsIn(brush.seed, grow(box, 2 * SPACING)).filter(isCropped);
  scatter(brush, box, SPACING, (position, chance) => {
    const roll = chance();
    if (roll > 0.4 || crops.some(({ outline }) => holds(outline, position)) || roomAt(position) < 0.6) return;
    if (roll < 0.07) paintStones(brush, chance, position);
    else if (swell(brush, position, 8) > chance(-0.5, 0.5)) paintBush(brush, chance, position, chance(0.16, 0.28));
  });
}
