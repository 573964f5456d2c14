import { fixedLightsIn, groundLitBy, type Light } from '../../engine/space/light';
import { featuresInBox } from '../../engine/space/scenery';
import type { Reader } from '../../engine/store/state';
import { type Box, boxesMeet, convexHull, grow, shift } from '../../geometry/polygon';
import { boxOf, isStanding, outlineOf, type Solid } from '../../world/feature';
import { byId } from '../../world/feature-index';
import { releaseCanvas } from '../canvas';
import { mix, SUNLIGHT, TERRAIN } from '../palette';
import { type Brush, clipped, fill, grainOf, trace, traceDisc } from '../terrain/brush';
import { fall, shadowLength } from '../terrain/shadows';
import { fading } from './glow';
import type { SkyPaint } from './sky';
import { coat, paintDust, paintRain, paintReflection, paintWetGround } from './weather';

// Lights are painted in a light map, which is laid on in "hard light": mid-grey leaves the ground as it is by day,
// anything darker multiplies it, and anything brighter makes it glare.

/** `unlit` is what comes out as the colour of unexplored land. */
// biome-ignore format: a table
const HOURS = {
  dusk:  { ambient: '#826451', unlit: '#142237', lamps: 0.42 },
  night: { ambient: '#324066', unlit: '#33362C', lamps: 1 },
};
/** What the low sun does not reach, and how much longer its shadows are than at noon. */
const DUSK_SHADE = { colour: '#4C4966', stretch: 4.2 };
/** In grains, which no shadow at dusk is longer than. */
const LONGEST_SHADOW = 2.5;
/** A light's strength, from its middle to the end of its reach. */
const FALLOFF = { lamp: [0.62, 0.53, 0.41, 0.28, 0.14, 0], fire: [0.8, 0.72, 0.58, 0.38, 0.17, 0] };
/** Light is smooth, so its map is coarser than the ground. That also softens the edges of shadows. */
const PIXELS_A_TEXEL = 2;

const isTree = (solid: Solid): solid is Extract<Solid, { kind: 'prop' }> =>
  solid.kind === 'prop' && solid.prop === 'tree';

function paintLongShadows(brush: Brush, solids: readonly Solid[], sunlit: string): void {
  const { context, grain } = brush;
  const lay = (paint: string, stretch: number): void => {
    context.beginPath();
    for (const solid of solids) {
      const [outline, by] = [outlineOf(solid), fall(shadowLength(solid, grain) * stretch)];
      if (!isTree(solid)) trace(brush, convexHull([...outline, ...shift(outline, by)]));
      else
        for (const share of [0, 0.25, 0.5, 0.75, 1]) {
          const { x, y } = solid.centre;
          traceDisc(brush, { x: x + by.x * share, y: y + by.y * share, radius: solid.width * (0.45 - 0.1 * share) });
        }
    }
    context.fillStyle = paint;
    context.fill();
  };
  lay(DUSK_SHADE.colour, DUSK_SHADE.stretch);
  lay(sunlit, 0);
}

/** Paints a light map with a brush that is like the ground's, and lays it on. */
function layLight(brush: Brush, paint: (brush: Brush) => void): void {
  const { context, view } = brush;
  const texel = brush.pixel * PIXELS_A_TEXEL;
  const [width, height] = [view.right - view.left, view.bottom - view.top].map((side) =>
    Math.ceil(side / texel - 1e-6),
  );
  const map = Object.assign(document.createElement('canvas'), { width, height });
  const onMap = map.getContext('2d') as CanvasRenderingContext2D;
  onMap.setTransform(1 / texel, 0, 0, 1 / texel, -view.left / texel, -view.top / texel);
  paint({ ...brush, context: onMap, pixel: texel });
  context.save();
  context.globalCompositeOperation = 'hard-light';
  context.drawImage(map, view.left, view.top, map.width * texel, map.height * texel);
  context.restore();
  releaseCanvas(map);
}

/** Blending needs something under it, and a GM's picture may have gaps. */
function fillGaps(brush: Brush, colour: string, box: Box): void {
  brush.context.save();
  brush.context.globalCompositeOperation = 'destination-over';
  coat(brush, colour, box);
  brush.context.restore();
}

/** Undefined on a clear day. It reads the view whenever it paints. */
export function skyPaintOf(view: Reader): SkyPaint | undefined {
  const { scene } = view;
  if (!scene.sky) return undefined;
  const { time, weather } = scene.sky;
  const hour = time === 'day' ? null : HOURS[time];
  const unlit = hour?.unlit ?? TERRAIN.unexplored;
  const lightsIn = (box: Box): Light[] => (hour ? fixedLightsIn(view, box).sort(byId) : []);

  const castersIn = (box: Box): Solid[] => {
    if (time !== 'dusk') return [];
    const near = grow(box, LONGEST_SHADOW * grainOf(scene));
    return featuresInBox(view, near)
      .filter(isStanding)
      .filter((solid) => shadowLength(solid, 1) > 0 && boxesMeet(boxOf(solid), near));
  };

  const darken = (brush: Brush, box: Box, { ambient, lamps }: NonNullable<typeof hour>): void => {
    const lights = lightsIn(box);
    layLight(brush, (map) => {
      coat(map, ambient, grow(brush.view, map.pixel));
      paintLongShadows(map, castersIn(box), ambient);
      map.context.globalAlpha = lamps;
      for (const light of lights) {
        const stops = FALLOFF[light.kind === 'fire' ? 'fire' : 'lamp'];
        const colour = light.kind === 'fire' ? light.colour : mix(light.colour, SUNLIGHT, 0.22);
        fill(map, fading(map.context, colour, light.at, light.reach, stops), groundLitBy(view, light).fan);
      }
    });
    for (const light of weather === 'rain' ? lights : []) {
      const { at, reach, colour } = light;
      const length = Math.min(reach * 0.5, 2 * brush.grain);
      clipped(brush, groundLitBy(view, light).fan, () =>
        paintReflection(brush.context, colour, { x: at.x, y: at.y + length * 0.15 }, length),
      );
    }
  };

  return {
    isDark: hour !== null,
    of: scene.sky,
    sourcesOf: (box) => [
      ...lightsIn(box).flatMap((light) => [light.colour, groundLitBy(view, light)]),
      ...castersIn(box),
    ],
    paintGround(brush, box) {
      if (scene.backdrop) fillGaps(brush, unlit, box);
      if (weather === 'rain') paintWetGround(brush, box);
    },
    paintAir(brush, box) {
      if (weather === 'rain') paintRain(brush, box);
      if (weather === 'dust') paintDust(brush, box);
      if (hour) darken(brush, box, hour);
      for (const glow of brush.glows ?? []) glow();
    },
  };
}
