import { bearing, toward } from '../../geometry/angle';
import { between, distance, type Point } from '../../geometry/point';
import type { WeaponKind } from '../../world/drawn/weapon-kind';
import {
  billow,
  blob,
  clamp,
  cloud,
  coatByCoat,
  eased,
  fading,
  type Particle,
  type Scene,
  streak,
  times,
} from './particle';

/** From the muzzle to where the shot comes down, which takes `flight`. */
export interface Line {
  from: Point;
  to: Point;
  flight: number;
}

const TRACERS = 6;
/** How long a machine gun, a flamer or a beam goes on firing. */
export const STREAM_MS = 360;

function muzzle({ age, size }: Scene, { from, to }: Line, sizes: number, ms: number): Particle[] {
  const [way, alpha] = [bearing(from, to), fading(age / ms, 0.65)];
  const length = size * sizes * (0.8 + 0.2 * alpha);
  return [
    blob('glow', from, length * 2.6, 0.75 * alpha),
    streak('muzzle', toward(from, way, length * 0.85), way, length, length * 0.8, alpha),
  ];
}

export const thread = ({ size }: Scene, { from, to }: Omit<Line, 'flight'>, alpha: number): Particle =>
  streak('thread', to, bearing(from, to), distance(from, to), 4 + size * 0.07, alpha);

/** A round that has gone `share` of the way. Its tail never shows behind the muzzle. */
function round({ from, to }: Line, share: number, length: number, width: number): Particle {
  const tail = Math.min(length, distance(from, to) * clamp(share));
  return streak(
    'tracer',
    between(from, to, clamp(share)),
    bearing(from, to),
    tail,
    width,
    Number(share > 0 && share <= 1),
  );
}

function bullet(scene: Scene, line: Line): Particle[] {
  const { age, size, chance } = scene;
  const { from, to, flight } = line;
  return [
    thread(
      scene,
      { from, to: between(from, to, clamp(age / flight)) },
      0.8 * fading(age / (flight + STREAM_MS + 120), 0.65),
    ),
    ...times(TRACERS, (i) => {
      const share = (age - (i * STREAM_MS) / (TRACERS - 1)) / flight;
      const strayed = toward(to, bearing(from, to) + 90, size * chance(-0.07, 0.07));
      return round({ ...line, to: strayed }, share, Math.min(size * 0.75, distance(from, to) / 5), 5 + size * 0.1);
    }),
    ...muzzle(scene, line, 0.45, STREAM_MS + 80),
  ];
}

function shell(scene: Scene, line: Line): Particle[] {
  const { age, size } = scene;
  const { from, to, flight } = line;
  const degrees = bearing(from, to);
  return [
    ...cloud(scene, 'pale', from, { count: 5, degrees, spread: 22, reach: 1 }, 0.7),
    ...[-80, 80].flatMap((side) =>
      cloud(scene, 'grey', from, { count: 2, degrees: degrees + side, spread: 15, reach: 0.5 }, 0.45),
    ),
    round(line, age / flight, size * 1.3, 9 + size * 0.2),
    ...muzzle(scene, line, 1.05, 200),
  ];
}

function rocket(scene: Scene, line: Line): Particle[] {
  const { age, size, chance } = scene;
  const { from, to, flight } = line;
  const range = distance(from, to);
  const bow = Math.min(range * 0.22, size * 1.3) * Math.sign(chance(-1, 1));
  const along = (share: number): Point =>
    toward(between(from, to, share), bearing(from, to) + 90, bow * 4 * share * (1 - share));
  const count = Math.round(clamp(range / (size * 0.1), 8, 70));
  // It gathers speed.
  const gone = clamp(age / flight) ** 1.5;
  const [nose, way, alpha] = [along(gone), bearing(along(gone - 0.01), along(gone)), Number(age < flight)];
  const tail = toward(nose, way, -size * 0.36);
  return [
    ...times(count, (i) => {
      const share = (age - flight * (i / count) ** (1 / 1.5) - 30) / chance(650, 860);
      const at = toward(along(i / count), chance(0, 360), size * 0.12 * clamp(share));
      return blob(
        'pale',
        at,
        size * chance(0.8, 1.2) * (0.2 + 0.35 * eased(share)),
        0.8 * fading(share, 0.15),
        chance(-40, 40),
      );
    }),
    blob('glow', tail, size * 1.1, 0.8 * alpha),
    streak('tracer', toward(tail, way, size * 0.1), way, Math.min(size * 0.8, range * gone), size * 0.3, alpha),
    streak('rocket', nose, way, size * 0.42, size * 0.2, alpha),
  ];
}

function flame({ age, size, chance }: Scene, { from, to, flight }: Line): Particle[] {
  const [way, range] = [bearing(from, to), distance(from, to)];
  const count = Math.round(clamp((range / size) * 14, 22, 64));
  const widest = clamp(range * 0.4, size * 0.7, size * 1.3);
  const smoke: Particle[] = [];
  const fire = times(count, (i) => {
    const gone = (age - ((i + chance()) * (STREAM_MS + 100)) / count) / flight;
    // It piles up where it arrives.
    const far = gone < 1 ? clamp(gone) : 1 + (0.3 * size * eased(gone - 1)) / Math.max(range, size);
    const at = toward(toward(from, way, range * far), way + 90, widest * chance(-0.32, 0.32) * far);
    const across = (size * 0.16 + widest * 0.7 * far) * chance(0.75, 1.1);
    const roll = chance(0, 360) + chance(-160, 160) * gone;
    if (i % 3 === 0)
      smoke.push(blob('black', at, across * 1.4, 0.6 * clamp((gone - 1) * 3) * fading(gone / 2.3, 0.6), roll));
    return billow(at, across, gone / 1.75, roll);
  });
  const lit = clamp(age / flight) * fading(age / (flight * 1.5 + STREAM_MS), 0.6);
  return [blob('glow', between(from, to, 0.6), range + size * 1.5, 0.5 * lit), ...smoke, ...coatByCoat(fire)];
}

function beam({ age, size }: Scene, { from, to, flight }: Line): Particle[] {
  const alpha = fading(age / (flight + STREAM_MS + 100), 0.6);
  const tip = between(from, to, clamp(age / flight) ** 2);
  const [way, length] = [bearing(from, to), distance(from, tip)];
  return [
    streak('beam', tip, way, length, size * 0.42 * (0.4 + 0.6 * alpha), alpha),
    streak('core', tip, way, length, (2 + size * 0.06) * alpha, alpha),
    blob('halo', from, size * 0.8, alpha),
    blob('halo', tip, size * 1.1, alpha),
  ];
}

function blade({ age, size }: Scene, { from, to, flight }: Line): Particle[] {
  const way = bearing(from, to);
  const pivot = toward(to, way, -size * 0.4);
  const swung = eased(age / (flight * 2));
  return [
    blob(
      'slash',
      pivot,
      size * (1.1 + 0.25 * swung),
      clamp(age / 50) * fading(age / (flight + 340), 0.55),
      way - 75 + 105 * swung,
    ),
  ];
}

export const SHOTS: Record<WeaponKind, (scene: Scene, line: Line) => Particle[]> = {
  bullet,
  shell,
  rocket,
  flame,
  beam,
  blade,
};
