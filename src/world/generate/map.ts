import { radians } from '../../geometry/angle';
import { type Chance, pick } from '../../geometry/chance';
import type { GridKind } from '../../geometry/grid';
import type { Feature } from '../feature';
import type { Land } from '../lands/land';
import { withLamps } from '../maps/lamps';
import type { Measure } from '../measure';
import { enlarged, rounded, shifted, turnedAbout } from '../reshape';
import type { Scale, Scene } from '../scene';
import { enlargementOf, LAMP_REACH, lamp, type NewFeature, numbered, xyOf } from '../scenery';
import { USUAL_START } from '../start-area';
import { Site } from './site';
import { type Naming, zonesOn } from './zones';

export interface MapSize {
  seed: number;
  grid: GridKind;
  scale: Scale;
  measure?: Measure | undefined;
  /** In cells. Maps from 30 to 200 across look best. */
  width: number;
  height: number;
}

export interface GeneratedMap {
  scene: Scene;
  features: Feature[];
}

export interface Style extends Naming {
  layOut(site: Site): number;
  ground: Scene['ground'];
  /** The land whose look it is painted in, in place of `ground`. */
  land?: Land;
  endings: readonly string[];
}

const LIT_YARDS = ['Yard', 'Market', 'Services', 'Farm', 'Camp'];
const ZONE_CELLS = 20;
const ENTRY_DEPTH = 8;
/** The least that a layout needs each way, before it is enlarged. */
const LEAST_SITE = 10;

export function mapIn(
  style: Style,
  chance: Chance,
  { seed, grid, scale, measure, width, height }: MapSize,
): GeneratedMap {
  const { layOut, ground, land, endings, ...naming } = style;
  const name = `${pick(chance, naming.epithets)} ${pick(chance, endings)}`;
  const by = Math.min(enlargementOf({ scale, measure }), Math.max(1, Math.min(width, height) / LEAST_SITE));
  // Nothing can drive due east on flat-topped hexes, so there the site is turned to run south.
  const turned = grid === 'flat-hex';
  const [along, across] = turned ? [height, width] : [width, height];
  const site = new Site(along / by, across / by, grid === 'square' ? 0 : Math.tan(radians(30)), chance, by);
  const roadY = layOut(site);
  const onMap = (newFeature: NewFeature): NewFeature => {
    const whole = enlarged(newFeature, by);
    return rounded(turned ? shifted(turnedAbout(whole, { x: 0, y: 0 }, 90), { x: width, y: 0 }) : whole);
  };
  const zones = zonesOn(site, ZONE_CELLS / by, roadY, naming);
  const yardLamps = site.landmarks.flatMap(({ at, noun }) =>
    LIT_YARDS.includes(noun) ? lamp(xyOf(at), LAMP_REACH) : [],
  );
  const ownLamps = site.newFeatures.filter((each) => each.kind === 'lamp');
  const unlit = site.newFeatures.filter((each) => each.kind !== 'lamp');
  const depth = Math.min(ENTRY_DEPTH * by, along * 0.4);
  // On the main road, with clear road behind.
  const centre = turned ? { x: width - roadY * by, y: depth } : { x: depth, y: roadY * by };
  const start = { ...USUAL_START[scale], centre, heading: turned ? 180 : 90, speed: 0 };
  return {
    scene: {
      name,
      grid,
      scale,
      ...(measure && { measure }),
      width,
      height,
      ground,
      ...(land && { land }),
      seed,
      start,
    },
    features: numbered(withLamps([...unlit, ...zones], site, [...ownLamps, ...yardLamps]).map(onMap)),
  };
}
