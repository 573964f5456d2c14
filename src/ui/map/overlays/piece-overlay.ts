import type { Board } from '../../../client/board';
import { roadOf } from '../../../engine/space/scenery';
import { plural } from '../../../engine/store/words';
import { toward } from '../../../geometry/angle';
import { boxAround, grow } from '../../../geometry/polygon';
import type { ShownTrain } from '../../../render/picture';
import { pieceArt } from '../../../render/road/piece-art';
import { tileId } from '../../../road-tiles/lattice';
import { trainOn, trainPhaseOf } from '../../../road-tiles/pieces/crossing';
import { frameOf } from '../../../road-tiles/pieces/frame';
import { GAP, LEAP_NEEDED } from '../../../road-tiles/pieces/river';
import type { Road } from '../../../road-tiles/road';
import type { Tile } from '../../../road-tiles/tile';
import { type Label, type Overlay, overlay } from './overlay';
import { previewedRoad } from './road-overlay';

/** Set pieces are labelled, and trains drawn, within this many tiles of a unit. */
const TILES_ABOUT = 3;

function piecesAbout({ link: { view } }: Board, road: Road): Tile[] {
  const poses = view.all('unit').flatMap(({ present, pose }) => (present ? pose : []));
  if (poses.length === 0) return [];
  return road.tilesIn(grow(boxAround(poses), TILES_ABOUT * road.pitch)).filter(({ piece }) => piece);
}

function noticeOf({ ruleset }: Board, tile: Tile): Pick<Label, 'text' | 'detail'> | null {
  if (tile.piece === 'broken-span')
    return { text: 'Broken span', detail: `needs ${ruleset.roads?.clearsAGapAt ?? `${LEAP_NEEDED} hexes of a move`}` };
  const phase = trainPhaseOf(tile);
  if (phase === null || phase === 'gone') return null;
  const wait = tile.train ? plural(tile.train.turns, 'turn') : 'a round';
  return phase === 'due'
    ? { text: 'Train coming', detail: `in ${wait}` }
    : { text: 'Train', detail: `clears in ${wait}` };
}

/** What a driver must know before a drag, on every screen. */
export function pieceOverlay(board: Board): Overlay {
  const road = previewedRoad(board);
  if (!road) return overlay();
  const labels = piecesAbout(board, road).flatMap((tile): Label[] => {
    const notice = noticeOf(board, tile);
    const { at, half } = frameOf(tile, road.pitch);
    const place = { key: `piece ${tileId(tile.at)}`, at: at(GAP.from - 3, -half - 1.2), clear: 4 };
    return notice ? [{ ...place, ...notice, style: 'hazard', icon: 'warning' }] : [];
  });
  return overlay({ labels });
}

/** A train slows as it comes in from beyond its tile, and gathers speed as it goes. */
export function trainsShown(board: Board): ShownTrain[] {
  const road = roadOf(board.link.view);
  const paint = pieceArt.value?.paintTrain;
  if (!road || !paint) return [];
  const { trains } = board.animation.moment.value;
  return piecesAbout(board, road).flatMap((tile) => {
    const gone = trains.get(tileId(tile.at)) ?? (trainPhaseOf(tile) === 'passing' ? 0 : 1);
    if (Math.abs(gone) >= 1) return [];
    const { id, centre, heading, length, width } = trainOn(tile, road.pitch);
    const moved = toward(centre, heading, gone * Math.abs(gone) * length * 1.1);
    return {
      id: `${id} ${length}`,
      centre: moved,
      heading,
      length,
      width,
      alpha: Math.min(1, 4 * (1 - Math.abs(gone))),
      paint,
    };
  });
}
