import type { Light } from '../../engine/space/light';
import { radians } from '../../geometry/angle';
import { subtract } from '../../geometry/point';
import type { Polygon } from '../../geometry/polygon';
import type { Footprint } from '../../geometry/pose';
import { rotate } from '../../geometry/viewport';
import { mix, translucent } from '../palette';
import type { Beam } from './beam';
import { fading, paintHalo } from './glow';
import { paintReflection } from './weather';

// Each of these is painted with its light at the origin, pointing up.

type Shape = Omit<Beam, 'id' | 'pose'>;
type Context = CanvasRenderingContext2D;

const ORIGIN = { x: 0, y: 0 };
const TAIL = '#FF2A3C';
const BULB = '#FFF3D0';
/** A beam's strength from the nose to the end of its reach, and from one of its sides to the other. */
const ALONG = [1, 0.95, 0.78, 0.56, 0.33, 0];
const ACROSS = [0, 0.62, 0.8, 0.95, 1, 1, 0.9, 1, 1, 0.95, 0.8, 0.62, 0];
const FIRE = [1, 0.96, 0.78, 0.5, 0.22, 0];

function traceFan(context: Context, { at, degrees }: Light, fan: Polygon): void {
  context.beginPath();
  for (const { x, y } of fan.map((point) => rotate(subtract(point, at), -degrees))) context.lineTo(x, y);
}

/** The ground that the rules light, from `nose` cells ahead of the light, where the vehicle's picture ends. */
export function headlightBeam(light: Light, fan: () => Polygon, nose: number): Shape {
  const { reach, width } = light;
  // Crossing beams tend towards this colour, and so never to white.
  const colour = mix(light.colour, '#BFBAAE', 0.38);
  const half = reach * Math.sin(radians(width / 2));
  const start = Math.min(Math.max(0, nose), reach / 2);
  return {
    box: { left: -half, top: -reach, right: half, bottom: 0 },
    texels: { width: 128, height: 160 },
    gain: 1,
    haze: 0.44,
    paint(context) {
      const along = context.createRadialGradient(0, 0, start * 0.85, 0, 0, reach);
      along.addColorStop(0, translucent(colour, 0));
      for (const [i, alpha] of ALONG.entries())
        along.addColorStop(Math.max(0.015, i / (ALONG.length - 1)), translucent(colour, alpha));
      traceFan(context, light, fan());
      context.fillStyle = along;
      context.fill();
      const across = context.createConicGradient(radians(-90 - width / 2), 0, 0);
      for (const [i, alpha] of ACROSS.entries())
        across.addColorStop(((i / (ACROSS.length - 1)) * width) / 360, translucent(colour, alpha));
      Object.assign(context, { globalCompositeOperation: 'destination-in', fillStyle: across });
      context.fillRect(-half, -reach, 2 * half, reach);
    },
  };
}

export function fireGlow(light: Light, fan: () => Polygon): Shape {
  const { reach, colour } = light;
  return {
    box: { left: -reach, top: -reach, right: reach, bottom: reach },
    texels: { width: 128, height: 128 },
    gain: 1,
    haze: 0.62,
    paint(context) {
      traceFan(context, light, fan());
      context.fillStyle = fading(context, colour, ORIGIN, reach, FIRE);
      context.fill();
    },
  };
}

/** The glare of the bulbs at both ends of a vehicle, which is at the origin. Wet ground draws them out. */
export function bulbs({ length, width }: Footprint, isSingle: boolean, isWet: boolean): Shape {
  const size = Math.min(length * 0.2, width * 0.5);
  const [trail, nose] = [size * (isWet ? 2.8 : 1.9), length / 2];
  const sides = isSingle ? [0] : [-0.3 * width, 0.3 * width];
  const half = 0.3 * width + 1.2 * size;
  return {
    box: { left: -half, top: -nose - Math.max(trail, 1.2 * size), right: half, bottom: nose + trail },
    texels: { width: 64, height: 192 },
    gain: 0,
    haze: 1,
    paint(context) {
      for (const x of sides) {
        const [head, tail] = [-1, 1].map((end) => ({ x, y: end * (nose - 0.1 * size) })) as [
          typeof ORIGIN,
          typeof ORIGIN,
        ];
        paintHalo(context, BULB, head, 1.15 * size, 1);
        paintHalo(context, TAIL, tail, 1.15 * size, 0.9);
        context.fillStyle = fading(context, TAIL, tail, trail, [0.95, 0.5, 0.2, 0]);
        context.beginPath();
        context.ellipse(x, tail.y, 0.22 * size, trail, 0, 0, Math.PI);
        context.fill();
        if (!isWet) continue;
        paintReflection(context, TAIL, tail, trail);
        context.save();
        context.scale(1, -1);
        paintReflection(context, BULB, tail, trail);
        context.restore();
      }
    },
  };
}
