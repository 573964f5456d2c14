import { type Glow, groundLitBy, lightsOfUnit } from '../../engine/space/light';
import type { Reader } from '../../engine/store/state';
import { toward } from '../../geometry/angle';
import { distance } from '../../geometry/point';
import { skyOf } from '../../world/sky';
import type { Token } from '../picture';
import type { Beam } from './beam';
import { bulbs, fireGlow, headlightBeam } from './vehicle-lights';

const STRENGTH = { day: 0, dusk: 0.5, night: 1 };
/** The ghost of a planned move shows what it would light, faintly. */
const GHOST = 0.45;
/** A token's size follows the zoom. In steps of a few per cent, most frames of a zoom paint nothing. */
const stepped = (cells: number): number => 2 ** (Math.round(Math.log2(cells) * 12) / 12);

export interface Carrier
  extends Pick<Token, 'id' | 'art' | 'look' | 'footprint' | 'length' | 'width' | 'pose' | 'alpha'> {
  glow: Glow;
}

function beamsOf(view: Reader, carrier: Carrier, strength: number): Beam[] {
  const { id, pose, glow, look } = carrier;
  const size = { length: stepped(carrier.length), width: stepped(carrier.width) };
  const beams = lightsOfUnit(view.scene, carrier, glow).map((light): Beam => {
    const fan = () => groundLitBy(view, light).fan;
    const nose = size.length / 2 - distance(pose, light.at);
    const shape = light.kind === 'fire' ? fireGlow(light, fan) : headlightBeam(light, fan, nose);
    const [gain, haze] = [shape.gain * strength, shape.haze * strength];
    return { ...shape, id: `${id} ${light.kind}`, pose: { ...light.at, heading: light.degrees }, gain, haze };
  });
  if (glow.headlights && look !== 'ghost')
    beams.push({
      ...bulbs(size, carrier.art.endsWith('bike'), view.scene.sky?.weather === 'rain'),
      id: `${id} bulbs`,
      pose,
      haze: carrier.alpha,
    });
  return beams;
}

/** Where many lights fall together, each gives less, or the ground would be lost in the glare. */
function shared(beams: readonly Beam[]): Beam[] {
  const pools = beams.flatMap(({ id, pose, box, gain }) =>
    gain > 0
      ? { id, gain, middle: toward(pose, pose.heading, -(box.top + box.bottom) / 2), radius: -box.top * 0.6 }
      : [],
  );
  const crowds = new Map(
    pools.map(({ id, middle, radius }) => {
      let crowd = 0;
      for (const other of pools)
        if (other.id !== id) crowd += other.gain * Math.max(0, 1 - distance(middle, other.middle) / radius);
      return [id, crowd];
    }),
  );
  return beams.map((beam) => {
    const crowd = crowds.get(beam.id);
    return crowd ? { ...beam, gain: beam.gain / (1 + 1.5 * crowd), haze: beam.haze / (1 + 0.4 * crowd) } : beam;
  });
}

/** The lights of the tokens on the map. Those of a token that has not changed need not be painted again. */
export class Beams {
  private known = new Map<string, { inputs: unknown[]; beams: Beam[] }>();

  of(view: Reader, carriers: readonly Carrier[]): Beam[] {
    const before = this.known;
    this.known = new Map();
    const strength = STRENGTH[skyOf(view.scene).time];
    const scenery = [view.scene, view.all('feature'), view.all('tile')];
    const all = (strength > 0 ? carriers : []).flatMap((carrier) => {
      const { id, pose, length, width, alpha, glow, look } = carrier;
      const inputs = [
        ...scenery,
        ...[pose.x, pose.y, pose.heading, pose.altitude, stepped(length), stepped(width)],
        ...[carrier.art, carrier.footprint.length, alpha, glow.headlights, glow.fire],
      ];
      const last = before.get(id);
      const beams = last?.inputs.every((input, i) => input === inputs[i])
        ? last.beams
        : beamsOf(view, carrier, strength * (look === 'ghost' ? GHOST : alpha ** 1.5));
      this.known.set(id, { inputs, beams });
      return beams;
    });
    return shared(all);
  }
}
