import { type Box, boxAround, boxesMeet, grow } from '../../geometry/polygon';
import { type Dots, dotsInside, sharedDots } from '../../world/fog';
import { boundsOf, type Scene, sameExtent } from '../../world/scene';
import { isDay } from '../../world/sky';
import type { Unit } from '../../world/unit';
import { boxOfLight, fixedLightsIn, groundLitBy, type Light, type LitGround, lightsOfUnit } from '../space/light';
import { groundInSight } from '../space/sight';
import type { Reader } from '../store/state';
import { fogOf } from './fog';
import { countsLightsOf, type Lookout, unlitRangeOf } from './lookout';

const litDots = new WeakMap<LitGround, { scene: Scene; dots: Dots }>();

function dotsLitBy(view: Reader, light: Light): Dots {
  const [{ scene }, ground] = [view, groundLitBy(view, light)];
  const known = litDots.get(ground);
  if (known && sameExtent(known.scene, scene)) return known.dots;
  const dots = dotsInside([ground.fan, ...ground.faces], boundsOf(scene));
  litDots.set(ground, { scene, dots });
  return dots;
}

/** Gives the ground that one of a side's units sees from where it is, or was, in parts that may overlap. */
export function groundFinder(view: Reader, lookout: Lookout): (eye: Unit) => Dots[] {
  const [{ scene }, { range }] = [view, fogOf(view)];
  const within = (eye: Unit, cells: number): Dots =>
    dotsInside(groundInSight(view, eye, cells, lookout.options), boundsOf(scene));
  if (isDay(scene)) return (eye) => [within(eye, range)];

  const carried = view.units().flatMap((unit) => {
    const lights = lightsOfUnit(scene, unit, lookout.glowOf(unit));
    return lights.length > 0 && countsLightsOf(view, lookout, unit) ? lights : [];
  });
  const lightsAbout = (eye: Unit, box: Box): Light[] => [
    ...fixedLightsIn(view, box),
    ...carried.filter((light) => light.id !== eye.id && boxesMeet(boxOfLight(light), box)),
    ...lightsOfUnit(scene, eye, lookout.glowOf(eye)),
  ];
  return (eye) => {
    const inLine = within(eye, range);
    const lit = lightsAbout(eye, grow(boxAround([eye.pose]), range));
    return [within(eye, unlitRangeOf(view, eye)), ...lit.map((light) => sharedDots(dotsLitBy(view, light), inLine))];
  };
}
