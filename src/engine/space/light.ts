import { toward } from '../../geometry/angle';
import { memo } from '../../geometry/memo';
import { distance, type Point } from '../../geometry/point';
import { type Box, boxAround, boxesMeet, grow, holds, type Polygon } from '../../geometry/polygon';
import { heartOf } from '../../geometry/ring';
import type { Art } from '../../world/art';
import { pictureIn } from '../../world/art';
import { type Feature, type FeatureOf, isStanding } from '../../world/feature';
import type { Hazard } from '../../world/hazard';
import type { Scene } from '../../world/scene';
import { enlargementOf, LAMP_COLOUR } from '../../world/scenery';
import { isDay } from '../../world/sky';
import type { Unit } from '../../world/unit';
import type { Reader } from '../store/state';
import { featuresInBox, roadOf } from './scenery';
import { groundBefore, SPECK } from './sight';

// What gives light, and where it falls. The fog and the painter both read these, so what looks lit is lit.

export interface Light {
  /** That of its lamp, hazard or unit. A unit may have two lights, of different kinds. */
  id: string;
  kind: 'lamp' | 'fire' | 'headlights';
  at: Point;
  /** In cells. */
  reach: number;
  /** The compass direction of its middle, and how many degrees wide it is. Only headlights are under 360. */
  degrees: number;
  width: number;
  altitude: number;
  /** As #RRGGBB. */
  colour: string;
}

export interface LitGround {
  /** The ground that it reaches. It need not be convex. */
  fan: Polygon;
  /** The whole outline of each thing that it falls on and is stopped by. */
  faces: Polygon[];
}

export interface LightRules {
  canAct(unit: Unit): boolean;
  /** Anyone can see that it is on fire. */
  isBurning?(view: Reader, unit: Unit): boolean;
}

/** Which of its lights a unit is showing. */
export interface Glow {
  headlights: boolean;
  fire: boolean;
}

// These are in cells at the coarsest grain, and grow as scenery does. A fire's is counted from its edge.
const HEADLIGHT_REACH = 10;
const FIRE_REACH = 3;

const HEADLIGHT_DEGREES = 40;
/** How far ahead of its middle a unit's headlights are, as a share of its length. */
const NOSE = 0.45;
/** Ruling: all light is level at this many metres, so it passes over barriers and wrecks. */
const LIGHT_HEIGHT = 1.5;

const ALL_ROUND = { degrees: 0, width: 360, altitude: 0 };
const FIRE = { ...ALL_ROUND, kind: 'fire', colour: '#ff7008' } as const;
const UNLIT: ReadonlySet<Art> = new Set(['figure', 'wagon', 'ballista', 'base']);

/** Whether they are on or off. Ruling: a picture of the GM's own is a vehicle if it is longer than it is wide. */
export function hasHeadlights(rules: LightRules, unit: Unit): boolean {
  const { art, footprint } = unit;
  return (pictureIn(art) ? footprint.length > footprint.width : !UNLIT.has(art)) && rules.canAct(unit);
}

export const isRunningDark = ({ scene }: Reader, rules: LightRules, unit: Unit): boolean =>
  unit.dark === true && !isDay(scene) && hasHeadlights(rules, unit);

// Records never change, and this is asked of every unit for every other.
const burning = new WeakMap<Unit, boolean>();

function isBurning(view: Reader, rules: LightRules, unit: Unit): boolean {
  if (!burning.has(unit)) burning.set(unit, rules.isBurning?.(view, unit) === true);
  return burning.get(unit) === true;
}

/** A hidden unit shows no light, even to the GM. */
export function glowOf(view: Reader, rules: LightRules, unit: Unit): Glow {
  const shows = unit.present && !unit.hidden;
  return {
    headlights: shows && !unit.dark && hasHeadlights(rules, unit),
    fire: shows && isBurning(view, rules, unit),
  };
}

export function lightsOfUnit(
  scene: Scene,
  { id, pose, footprint }: Pick<Unit, 'id' | 'pose'> & { footprint: { length: number } },
  { headlights, fire }: Glow,
): Light[] {
  const by = enlargementOf(scene);
  const { x, y, heading, altitude } = pose;
  const lights: Light[] = [];
  if (fire) lights.push({ ...FIRE, id, at: { x, y }, altitude, reach: footprint.length / 2 + FIRE_REACH * by });
  if (headlights) {
    const at = toward(pose, heading, footprint.length * NOSE);
    const cone = { reach: HEADLIGHT_REACH * by, degrees: heading, width: HEADLIGHT_DEGREES };
    lights.push({ id, kind: 'headlights', at, ...cone, altitude, colour: '#ffdca0' });
  }
  return lights;
}

export function lightOfLamp({ id, centre, radius, colour = LAMP_COLOUR }: FeatureOf<'lamp'>): Light {
  return { ...ALL_ROUND, id, kind: 'lamp', at: centre, reach: radius, colour };
}

const fires = new WeakMap<Hazard, { at: Point; radius: number }>();

function lightOfFire(scene: Scene, hazard: Hazard): Light {
  const at = fires.get(hazard)?.at ?? heartOf(hazard.outline);
  const radius = fires.get(hazard)?.radius ?? Math.max(...hazard.outline.map((corner) => distance(at, corner)));
  fires.set(hazard, { at, radius });
  return { ...FIRE, id: hazard.id, at, reach: radius + FIRE_REACH * enlargementOf(scene) };
}

export const boxOfLight = ({ at, reach }: Light): Box => grow(boxAround([at]), reach);

/** The lamps that are on and the fires that are not hidden, whose light may reach a box. */
export function fixedLightsIn(view: Reader, box: Box): Light[] {
  const { scene } = view;
  const features: readonly Feature[] = scene.route
    ? featuresInBox(view, grow(box, FIRE_REACH))
    : [...view.featuresOf('lamp'), ...view.featuresOf('hazard')];
  const lights: Light[] = [];
  for (const feature of features) {
    if (feature.kind === 'lamp' && !feature.off) lights.push(lightOfLamp(feature));
    if (feature.kind === 'hazard' && feature.style === 'fire' && !feature.hidden)
      lights.push(lightOfFire(scene, feature));
  }
  return lights.filter((light) => boxesMeet(boxOfLight(light), box));
}

/** Every light that may reach a box, in no order. There are none by day. A unit that is not among `units` gives none. */
export function lightsIn(view: Reader, rules: LightRules, box: Box, units: readonly Unit[] = view.units()): Light[] {
  if (isDay(view.scene)) return [];
  const carried = units.flatMap((unit) => lightsOfUnit(view.scene, unit, glowOf(view, rules, unit)));
  return [...fixedLightsIn(view, box), ...carried.filter((light) => boxesMeet(boxOfLight(light), box))];
}

const serials = new WeakMap<object, number>();
let lastSerial = 0;

function serialOf(record: object): number {
  if (!serials.has(record)) serials.set(record, ++lastSerial);
  return serials.get(record) as number;
}

/** The records that may cast a shadow in a box. */
function castersIn(view: Reader, box: Box): object[] {
  const road = roadOf(view);
  if (road) return road.tilesIn(grow(box, road.pitch / 2));
  return view.featuresIn(box).filter((feature) => isStanding(feature) || feature.kind === 'cliff');
}

const knownGround = memo<LitGround>(4000);

/**
 * Where a light falls. It is the same object until the light, or the scenery near it, changes.
 * Ruling: only solid scenery casts a shadow, and not on a light that is inside it.
 */
export function groundLitBy(view: Reader, light: Light): LitGround {
  const { id, at, reach, degrees, width, altitude } = light;
  const key = [at.x, at.y, reach, degrees, width, altitude, castersIn(view, boxOfLight(light)).map(serialOf)].join();
  return knownGround(key, () => {
    const source = { id, pose: { ...at, heading: 0, altitude }, footprint: { ...SPECK, height: LIGHT_HEIGHT } };
    const [fan = [], ...faces] = groundBefore(
      view,
      source,
      { degrees, width, range: reach },
      {},
      ({ density, outline }) => density === 'solid' && !holds(outline, at),
    );
    return { fan, faces };
  });
}
