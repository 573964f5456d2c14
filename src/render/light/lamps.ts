import { bearing, toward } from '../../geometry/angle';
import { add, distance, nearestOnSegment, type Point } from '../../geometry/point';
import { rectangle } from '../../geometry/polygon';
import type { Feature, FeatureOf } from '../../world/feature';
import { LAMP_COLOUR } from '../../world/scenery';
import { CHROME, light, mix, TERRAIN } from '../palette';
import { type Brush, edge, fill, fillDisc, type Line, stroke } from '../terrain/brush';
import { fall, SHADOW_PAINT } from '../terrain/shadows';
import { afterDark, paintHalo } from './glow';

/** How far a lamp's own paint reaches from its bulb, in grains. */
export const LAMP_SPILL = 1.3;
const ARM = 0.62;
const IRON = '#39424D';
const GLASS = '#E6E2D2';

export interface Street {
  line: Line;
  width: number;
}

/** The way from a bulb to its post, which is away from the middle of the street that it stands by. */
function wayToPost(bulb: Point, streets: readonly Street[], grain: number): number | null {
  let best = { away: 1.2 * grain, way: null as number | null };
  for (const { line, width } of streets) {
    for (const [i, to] of line.slice(1).entries()) {
      const middle = nearestOnSegment(bulb, line[i] as Point, to);
      const away = distance(middle, bulb) - width / 2;
      if (away < best.away) best = { away, way: bearing(middle, bulb) };
    }
  }
  return best.way;
}

/** By a street it hangs from an arm. Anywhere else it is a globe on a post. */
function paintLamp(brush: Brush, { centre, colour = LAMP_COLOUR, off }: FeatureOf<'lamp'>, way: number | null): void {
  const { grain } = brush;
  const foot = way === null ? centre : toward(centre, way, ARM * grain);
  const paintHead = (paint: string): void => {
    if (way === null) fillDisc(brush, paint, centre, 0.13 * grain);
    else fill(brush, paint, rectangle(centre, 0.34 * grain, 0.17 * grain, way));
  };
  const cast = fall(0.34 * grain);
  stroke(brush, SHADOW_PAINT, 0.07 * grain, [[foot, add(foot, cast), add(centre, cast)]]);
  fillDisc(brush, SHADOW_PAINT, add(centre, cast), 0.11 * grain);
  const paintPost = (): void => {
    stroke(brush, CHROME.ink, 0.11 * grain, [[foot, centre]]);
    stroke(brush, TERRAIN.metal, 0.05 * grain, [[foot, centre]]);
    fillDisc(brush, CHROME.ink, foot, (way === null ? 0.18 : 0.13) * grain);
    fillDisc(brush, IRON, foot, 0.09 * grain);
  };
  paintPost();
  if (way !== null) edge(brush, IRON, 0.07 * grain, rectangle(centre, 0.34 * grain, 0.17 * grain, way));
  paintHead(GLASS);
  if (off) return;
  afterDark(brush, () => {
    paintPost();
    paintHalo(brush.context, colour, centre, LAMP_SPILL * grain, 0.6);
    paintHalo(brush.context, light(colour, 0.5), centre, 0.45 * grain, 0.9);
    paintHead(mix(colour, '#FFFFFF', 0.85));
  });
}

export function paintLamps(brush: Brush, features: readonly Feature[], streets: () => readonly Street[]): void {
  for (const lamp of features)
    if (lamp.kind === 'lamp' && !lamp.bare) paintLamp(brush, lamp, wayToPost(lamp.centre, streets(), brush.grain));
}
