import { distance, type Point } from '../../../geometry/point';
import { stanceOf } from '../../../geometry/pose';
import { standsOn } from '../../../movement/contact';
import { layoutOf } from '../../../road-tiles/lands';
import { centreOf, HEXES, tileId } from '../../../road-tiles/lattice';
import { straightHighway } from '../../../road-tiles/tables';
import type { Tile } from '../../../road-tiles/tile';
import { spansBetween } from '../../../world/lands/land';
import type { Route } from '../../../world/scene';
import type { Play } from '../../contract/play';
import { surroundingsOf } from '../../space/move';
import { putAtRest } from '../../space/resting';
import { landscaped } from '../../space/road/landscape';
import type { Transaction } from '../../store/state';

// Tiles get their scenery here and not from the rules, which every phone loads: this needs every land's layout.

/** Stores a tile with its land's scenery, in place of any that it had. */
export function putLandscaped(transaction: Transaction, tile: Tile, entrant?: string): void {
  const { pitch } = transaction.scene.route as Route;
  transaction.put('tile', landscaped(transaction, tile, layoutOf, entrant), tileId(tile.at));
  // No room was left for those who are unseen.
  for (const unit of transaction.all('unit')) {
    const near = unit.present && (unit.hidden || unit.fogged) && distance(unit.pose, centreOf(tile.at, pitch)) < pitch;
    if (near && standsOn(surroundingsOf(transaction, unit), stanceOf(HEXES, unit.pose))) putAtRest(transaction, unit);
  }
}

export function landscapeNewTiles(play: Play): void {
  for (const event of play.events)
    if (event.kind === 'tile') putLandscaped(play, play.get('tile', tileId(event.at)) as Tile, event.unit);
}

/** Lays whatever straight road is missing between the start and a point behind it. */
export function layBackTo(transaction: Transaction, { x }: Point): void {
  const { route } = transaction.scene;
  if (!route) return;
  for (let back = 1; back <= Math.round(-x / route.pitch); back++) {
    const at = { q: -back, r: 0 };
    if (!transaction.get('tile', tileId(at))) putLandscaped(transaction, straightHighway(at, route.pitch));
  }
}

/** After a change of legs, the tiles that are now in another land get its scenery. */
export function landscapeAgain(transaction: Transaction, before: Route): void {
  const now = transaction.scene.route as Route;
  for (const tile of transaction.all('tile')) {
    const { x } = centreOf(tile.at, now.pitch);
    const [was, is] = [before, now].map((route) =>
      JSON.stringify(
        spansBetween(route, x - now.pitch / 3, x + now.pitch / 3).map(({ land, from }, index) => [land, index && from]),
      ),
    );
    if (was !== is) putLandscaped(transaction, tile);
  }
}
