import { toward } from '../../geometry/angle';
import type { Point } from '../../geometry/point';
import type { WeaponKind } from '../../world/drawn/weapon-kind';
import { explosion } from './blasts';
import { cloud, debris, flash, type Particle, type Scene, sparks, times } from './particle';
import { STREAM_MS } from './shots';

// Where a shot comes down. `way` is the direction that it was going in.

export function hit(scene: Scene, weapon: WeaponKind, at: Point, way: number): Particle[] {
  const back = { degrees: way + 180, spread: 95 };
  if (weapon === 'shell' || weapon === 'rocket') return explosion({ ...scene, size: scene.size * 0.6 }, at, 880);
  if (weapon === 'flame')
    return sparks(scene, at, { count: 12, degrees: way, spread: 120, reach: 0.9, over: 300 }, 'cinder');
  if (weapon === 'beam')
    return [
      ...cloud(scene, 'grey', at, { ...back, count: 3, reach: 0.4, over: 200 }, 0.5),
      ...sparks(scene, at, { ...back, count: 22, reach: 0.85, over: 300 }, 'ion'),
    ];
  const over = weapon === 'bullet' ? 300 : 0;
  return [
    ...cloud(scene, 'grey', at, { ...back, count: 2, reach: 0.3, over }, 0.4),
    ...debris(scene, at, { ...back, count: 6, reach: 0.75 }),
    ...sparks(scene, at, { ...back, count: over ? 34 : 12, reach: 0.9, over }),
    ...(over ? flash(scene, at, 0.72, STREAM_MS + 80) : flash(scene, at, 0.45, 200)),
  ];
}

export function miss(scene: Scene, weapon: WeaponKind, at: Point, way: number): Particle[] {
  const onward = { degrees: way, spread: 50 };
  if (weapon === 'blade' || weapon === 'flame') return [];
  if (weapon !== 'bullet') {
    const heavy = weapon === 'beam' ? 0.6 : 1;
    const spray = { degrees: way, spread: 150, reach: 0.7 * heavy };
    return [
      ...cloud(scene, 'dust', at, { ...spray, count: 9 }, 0.85 * heavy),
      ...debris(scene, at, { ...spray, count: 7 }),
    ];
  }
  // The rounds stitch a line along the ground.
  return times(5, (i) => {
    const spot = toward(toward(at, way, scene.size * 0.2 * (i - 1)), way + 90, scene.size * scene.chance(-0.1, 0.1));
    const later = { ...scene, age: (scene.age - i * 60) * 1.4 };
    return [
      ...cloud(later, 'dust', spot, { ...onward, count: 2, reach: 0.25 }, 0.45),
      ...sparks(later, spot, { ...onward, count: 1, reach: 0.4 }),
    ];
  });
}
