import type { Opening } from '../../engine/contract/ruleset';
import { ONLY, type Put } from '../../engine/store/records';
import { State } from '../../engine/store/state';
import { withScenery } from '../../road-tiles/lands/scenery';
import { tileId } from '../../road-tiles/lattice';
import { landsOf } from '../../world/lands/land';
import { type Ground, openingGround } from '../ground';
import { drawnLayoutOf, loadLooks } from '../lands/looks';
import { skyPaintOf } from './sky-paint';

/** A map that is not yet on a table, under its own sky. */
export async function groundUnderSky(opening: Opening, gridded = true): Promise<Ground> {
  const { scene, features } = opening;
  await loadLooks(landsOf(scene));
  const tiles = (opening.tiles ?? []).map((tile) => withScenery(scene, tile, drawnLayoutOf));
  const records = (): Put[] => [
    { kind: 'scene', id: ONLY, after: scene },
    ...features.map((after): Put => ({ kind: 'feature', id: after.id, after })),
    ...tiles.map((after): Put => ({ kind: 'tile', id: tileId(after.at), after })),
  ];
  return openingGround({ ...opening, tiles }, gridded, scene.sky && skyPaintOf(new State(records())));
}
