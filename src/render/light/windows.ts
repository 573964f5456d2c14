import { bearing, toward } from '../../geometry/angle';
import { type Chance, pick } from '../../geometry/chance';
import { between, distance } from '../../geometry/point';
import { rectangle, sidesOf } from '../../geometry/polygon';
import { light } from '../palette';
import { type Brush, fill, type Line, spread } from '../terrain/brush';
import { type Block, cornersOf } from '../terrain/roofs';
import { afterDark, fading, shine } from './glow';

const BULBS = ['#FFB547', '#FFC35C', '#FFA63A'];
const STRIP_LIGHT = '#9FD8DC';
/** How far a window's light lies over the ground, in grains. It is within a building's shadow, and so its painted box. */
const SPILL = 0.6;

/** The lights in one building: all of a colour, and with some rooms dark. */
export interface Rooms {
  colour: string;
  isLit(): boolean;
}

export function roomsOf(chance: Chance, isWorkplace: boolean): Rooms {
  const share = pick(chance, [0.15, 0.55, 0.7, 0.85]);
  const colour = isWorkplace && chance() < 0.4 ? STRIP_LIGHT : pick(chance, BULBS);
  return { colour, isLit: () => chance() < share };
}

export function lightPane(brush: Brush, rooms: Rooms, pane: Line): void {
  if (rooms.isLit()) shine(brush, rooms.colour, pane, 0.6 * brush.grain);
}

/** From above, a window in a wall is a bright slit under the eaves, and a patch on the ground outside. */
export function lightWalls(brush: Brush, rooms: Rooms, block: Block): void {
  const { grain, context } = brush;
  afterDark(brush, () => {
    for (const [from, to] of sidesOf(cornersOf(block))) {
      const [along, length] = [bearing(from, to), distance(from, to)];
      for (const share of spread(0.86, Math.floor(length / (0.85 * grain)))) {
        if (!rooms.isLit()) continue;
        const sill = between(from, to, share + 0.5);
        const at = (aside: number, out: number) => toward(toward(sill, along, aside * grain), along - 90, out * grain);
        const patch = [at(-SPILL, 0), at(SPILL, 0), at(SPILL, SPILL), at(-SPILL, SPILL)];
        fill(brush, fading(context, rooms.colour, sill, SPILL * grain, [0.42, 0.2, 0.07, 0]), patch);
        const panes = [-0.09, 0.09].map((aside) => rectangle(at(aside, 0.04), 0.14 * grain, 0.08 * grain, along));
        for (const pane of panes) fill(brush, light(rooms.colour, 0.25), pane);
      }
    }
  });
}
