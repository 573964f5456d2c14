import type { Opening } from '../../engine/contract/ruleset';
import { ONLY, type Put } from '../../engine/store/records';
import { State } from '../../engine/store/state';
import { tileId } from '../../road-tiles/lattice';
import { type Ground, openingGround } from '../ground';
import { skyPaintOf } from './sky-paint';

/** A map that is not yet on a table, under its own sky. */
export function groundUnderSky(opening: Opening, gridded = true): Ground {
  const { scene, features, tiles = [] } = opening;
  const records = (): Put[] => [
    { kind: 'scene', id: ONLY, after: scene },
    ...features.map((after): Put => ({ kind: 'feature', id: after.id, after })),
    ...tiles.map((after): Put => ({ kind: 'tile', id: tileId(after.at), after })),
  ];
  return openingGround(opening, gridded, scene.sky && skyPaintOf(new State(records())));
}
