import { distance, type Point } from '../../geometry/point';
import { boxAround } from '../../geometry/polygon';
import { outlineAt } from '../../geometry/pose';
import { encloses } from '../../geometry/ring';
import { enlargementOf } from '../../world/scenery';
import { sharesSight } from '../../world/sides';
import { isDay, skyOf } from '../../world/sky';
import type { Placed, Side, Unit } from '../../world/unit';
import { fixedLightsIn, type Glow, glowOf, groundLitBy, type Light, lightsOfUnit } from '../space/light';
import { SPECK, seesPastScenery } from '../space/sight';
import type { SightOptions } from '../store/records';
import type { Reader } from '../store/state';
import { fogOf } from './fog';
import type { VisibilityRules } from './rules';

// What one side sees under fog by sight. The party, the autopilot and the sight tool all ask this.

export interface Lookout {
  eyes: readonly Placed[];
  options: SightOptions;
  /** It is seen wherever it is. */
  knows(unit: Unit): boolean;
  glowOf(unit: Unit): Glow;
}

/** In cells at the coarsest grain. */
const NIGHT_SIGHT = 3;
/** Of the range of sight. */
const DUSK_SIGHT = 0.5;

export function lookoutOf(view: Reader, rules: VisibilityRules, side: Side | undefined): Lookout {
  return {
    eyes: view.all('unit').filter((eye) => sharesSight(side, eye) && eye.present && rules.canAct(eye)),
    options: rules.sightOptions?.(view) ?? {},
    knows: (unit) => sharesSight(side, unit),
    glowOf: (unit) => glowOf(view, rules, unit),
  };
}

/** How far from its middle a unit sees with no light, in cells. */
export function unlitRangeOf(view: Reader, { footprint }: Placed): number {
  const [{ range }, { time }] = [fogOf(view), skyOf(view.scene)];
  const close = NIGHT_SIGHT * enlargementOf(view.scene) + footprint.length / 2;
  return Math.min(range, time === 'day' ? range : Math.max(close, time === 'dusk' ? range * DUSK_SIGHT : 0));
}

const isInLine = (view: Reader, { eyes, options }: Lookout, target: Placed): boolean =>
  eyes.some(
    (eye) => distance(eye.pose, target.pose) <= fogOf(view).range && seesPastScenery(view, eye, target, options),
  );

function isClose(view: Reader, lookout: Lookout, target: Placed): boolean {
  const gap = (eye: Placed): number => distance(eye.pose, target.pose) - target.footprint.length / 2;
  const eyes = lookout.eyes.filter((eye) => gap(eye) <= unlitRangeOf(view, eye));
  return isInLine(view, { ...lookout, eyes }, target);
}

/** A unit that shows a light needs no other to be seen by, so this does not go round in a circle. */
export const countsLightsOf = (view: Reader, lookout: Lookout, unit: Unit): boolean =>
  lookout.knows(unit) || isInLine(view, lookout, unit);

/** Ruling: it is lit if light falls on its middle or on a corner. */
function isLit(view: Reader, lookout: Lookout, { id, pose, footprint }: Placed): boolean {
  const points = [pose, ...outlineAt(footprint, pose)];
  const fallsOn = (light: Light): boolean => {
    const inReach = points.filter((point) => distance(point, light.at) <= light.reach);
    if (inReach.length === 0) return false;
    const { fan } = groundLitBy(view, light);
    return inReach.some((point) => encloses(fan, point));
  };
  const shinesOn = (unit: Unit): boolean =>
    unit.id !== id &&
    lightsOfUnit(view.scene, unit, lookout.glowOf(unit)).some(fallsOn) &&
    countsLightsOf(view, lookout, unit);
  return fixedLightsIn(view, boxAround(points)).some(fallsOn) || view.units().some(shinesOn);
}

function showsItself(lookout: Lookout, unit: Unit): boolean {
  const { headlights, fire } = lookout.glowOf(unit);
  return headlights || fire || unit.flashed !== undefined;
}

export function sees(view: Reader, lookout: Lookout, target: Unit | Placed): boolean {
  if (isDay(view.scene) || ('sheet' in target && showsItself(lookout, target))) return isInLine(view, lookout, target);
  if (lookout.eyes.every((eye) => distance(eye.pose, target.pose) > fogOf(view).range)) return false;
  return isClose(view, lookout, target) || (isLit(view, lookout, target) && isInLine(view, lookout, target));
}

const placedAt = (end: Unit | Point): Unit | Placed =>
  'pose' in end ? end : { id: '', pose: { x: end.x, y: end.y, heading: 0, altitude: 0 }, footprint: SPECK };

/** Whether only the dark keeps something from a unit's side, or from someone who stands at a point. */
export function isTooDark(view: Reader, rules: VisibilityRules, from: Unit | Point, to: Unit | Point): boolean {
  if (isDay(view.scene) || fogOf(view).mode !== 'sight') return false;
  const side = lookoutOf(view, rules, 'side' in from ? from.side : undefined);
  const lookout = 'side' in from ? side : { ...side, eyes: [placedAt(from)] };
  if ('side' in to && lookout.knows(to)) return false;
  return isInLine(view, lookout, placedAt(to)) && !sees(view, lookout, placedAt(to));
}
