import { stridesFrom } from '../../engine/space/move';
import { toward } from '../../geometry/angle';
import type { Point } from '../../geometry/point';
import { heartOf } from '../../geometry/ring';
import { tileOutline } from '../../road-tiles/lattice';
import { gridOf } from '../../world/scene';
import type { Unit } from '../../world/unit';
import { moveInputOf } from '../planning/cell-plan';
import { destinationInputOf } from '../planning/destination-plan';
import type { TileChoice } from '../planning/tile-choice';
import type { Parts } from '../tools/parts';

/** In cells. */
const MIN_AHEAD = 12;
const MAX_AHEAD = 25;

/** The places to show round a unit that is about to move: where it can go, or the tile that it is choosing. */
export function wayAhead(
  { link, ruleset, tileChoice }: Parts & { tileChoice: TileChoice },
  unit: Unit,
  cellsBehind: number,
  mostAhead = MAX_AHEAD,
): Point[] {
  const { pose } = unit;
  const behind = toward(pose, pose.heading, -cellsBehind);
  const tile = tileChoice.preview.value?.tile;
  if (tile) return [pose, ...tileOutline(tile.at, link.view.scene.route?.pitch ?? 0)];
  const offers = ruleset.offers(link.view, unit);
  const forced = offers.find(({ slot, path }) => slot === 'first' && path)?.path?.steps;
  const path = stridesFrom(link.view.scene, unit, forced ?? []).map(({ to }) => gridOf(link.view.scene).centre(to));
  const regions = offers.flatMap((offer) => destinationInputOf(offer)?.regions ?? []);
  // A fast vehicle can reach the whole map, which is too much for a phone. The zones next door are enough.
  const open = regions.flatMap(({ outline, refusal, via }) => (refusal || via.length > 1 ? [] : heartOf(outline)));
  if (open.length > 0) return [pose, ...open];
  const reach = Math.max(MIN_AHEAD, ...offers.flatMap((offer) => moveInputOf(offer)?.gaits[0]?.max ?? []));
  return [behind, toward(pose, pose.heading, Math.min(mostAhead, reach)), ...path];
}
