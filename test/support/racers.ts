import { CARS } from '../../src/rules/any-game/games';
import { templatesFor } from '../../src/rules/any-game/house';
import { damageTrack } from '../../src/rules/damage-track';
import { roadChase } from '../../src/rules/road-chase';
import { speedBands } from '../../src/rules/speed-bands';
import { merge } from './table';
import { playing } from './wagon';

/** Each ruleset that races. Its `templates` are a 'vehicle' and a 'pursuer' under way, and a 'shooter' for the roadside. */
function racer(ruleset, designs, vehicle, underWay, shooter, { pursuer = vehicle, ...more } = {}) {
  const named = (wanted) => structuredClone(designs.find(({ id, name }) => id === wanted || name === wanted));
  const templates = (kind) =>
    kind === 'shooter' ? named(shooter) : merge(named(kind === 'pursuer' ? pursuer : vehicle), { sheet: underWay });
  return { ruleset, templates, ...more };
}

const CRUISING = { motion: { band: 'cruising', distance: 12, run: 20 } };

// biome-ignore format: a table
export const RACERS = [
  racer(speedBands,          speedBands.templates,                    'pickup',     CRUISING,                  'rifleman'),
  racer(roadChase,           roadChase.templates,                     'raider',     { vehicle: { speed: 2 } }, 'sniper'),
  // A scout car's heavy gun strands another within a few rounds, so these are chased as in their own race.
  racer(damageTrack,         damageTrack.templates,                   'scout',      { speed: 100 },            'rifleman', { pursuer: 'pickup' }),
  racer(playing(CARS.house), [...CARS.designs, ...templatesFor(CARS.house)], 'Patrol car', { speed: 60 }, 'figure', { measure: CARS.house.measure }),
];
