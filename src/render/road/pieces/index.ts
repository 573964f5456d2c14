import { chanceOf } from '../../../geometry/chance';
import { boxAround, boxesMeet, grow, overlap } from '../../../geometry/polygon';
import { centreOf, neighbourOf, tileOutline } from '../../../road-tiles/lattice';
import { frameOf, SIDES } from '../../../road-tiles/pieces/frame';
import type { Piece } from '../../../road-tiles/pieces/piece';
import { ravineOf, riverOf } from '../../../road-tiles/pieces/river';
import type { Road } from '../../../road-tiles/road';
import type { Tile } from '../../../road-tiles/tile';
import { boxOf, type Feature, isSolid, outlineOf } from '../../../world/feature';
import { landAt } from '../../../world/lands/land';
import type { Scene } from '../../../world/scene';
import { releaseCanvas } from '../../canvas';
import { type Brush, clipped, fill } from '../../terrain/brush';
import { bridge } from './bridge';
import { brokenSpan } from './broken-span';
import { crossing } from './crossing';
import { roadblock } from './roadblock';
import { MATERIALS, outside, type PieceArt, RUNS_ON, type Site } from './site';
import { tunnel } from './tunnel';

export { paintTrain } from './train';

const ART: Record<Piece, PieceArt> = { bridge, tunnel, roadblock, crossing, 'broken-span': brokenSpan };

/** How far a piece's shadows and glow may reach over its tile's border, in cells. */
const SPILL = 2;

const runsOn = (road: Road, { at, heading }: Tile, side: number): boolean =>
  [1, 2].every((turns) => !road.tile(neighbourOf(at, (heading + 6 + side * turns) % 6)));

function siteOf(brush: Brush, { route }: Scene, road: Road, tile: Tile): Site {
  const { pitch } = road;
  const { at } = tile;
  const land = landAt({ ...route, pitch }, centreOf(at, pitch));
  return {
    ...frameOf(tile, pitch),
    ...MATERIALS[land],
    brush,
    tile,
    land,
    chanceFor: (key) => chanceOf(brush.seed, at.q, at.r, key),
    runsOn: (side) => runsOn(road, tile, side),
  };
}

/** Over the land that is not yet laid, fading with distance. It is painted apart, and faded as one. */
function paintBeyond(site: Site, side: number, beneath: (site: Site) => void): void {
  const { brush, at, box, pitch, reach, tile } = site;
  const [from, to] = [reach * 0.5, reach + RUNS_ON * pitch - 1];
  const ground = box(-0.4 * pitch, 0.4 * pitch, side * from, side * to);
  if (!boxesMeet(boxAround(ground), brush.view)) return;
  const { context } = brush;
  const sheet = Object.assign(document.createElement('canvas'), {
    width: context.canvas.width,
    height: context.canvas.height,
  });
  const apart = { ...brush, glows: undefined, context: sheet.getContext('2d') as CanvasRenderingContext2D };
  apart.context.setTransform(context.getTransform());
  apart.context.lineJoin = 'round';
  beneath({ ...site, brush: apart });
  const [near, far] = [at(0, side * reach * 0.8), at(0, side * to)];
  const fade = apart.context.createLinearGradient(near.x, near.y, far.x, far.y);
  for (const [i, alpha] of [1, 1, 0.85, 0.45, 0].entries()) fade.addColorStop(i / 4, `rgba(0,0,0,${alpha})`);
  apart.context.globalCompositeOperation = 'destination-in';
  fill(apart, fade, ground);
  outside(site, [tileOutline(tile.at, pitch)], () => {
    context.resetTransform();
    context.drawImage(sheet, 0, 0);
  });
  releaseCanvas(sheet);
}

/** Whether a solid on land that is not yet laid stands where a river or a railway runs on. */
export function standsInTheWay(road: Road, feature: Feature): boolean {
  if (!isSolid(feature)) return false;
  const { pitch } = road;
  return road.tilesIn(grow(boxOf(feature), RUNS_ON * pitch)).some((tile) => {
    if (!tile.piece || !ART[tile.piece].beneath) return false;
    const frame = frameOf(tile, pitch);
    const [, end] = tile.piece === 'crossing' ? [0, 1] : (tile.piece === 'bridge' ? riverOf : ravineOf)(frame)(0);
    const far = frame.reach + 0.7 * RUNS_ON * pitch;
    return SIDES.some(
      (side) => runsOn(road, tile, side) && overlap(frame.box(-end, end, 0, side * far), outlineOf(feature)),
    );
  });
}

export type Coat = 'beyond' | 'flat' | 'standing';

/** One coat of every set piece near the view. */
export function paintPieces(brush: Brush, scene: Scene, road: Road, coat: Coat): void {
  for (const tile of road.tilesIn(grow(brush.view, coat === 'beyond' ? RUNS_ON * road.pitch : SPILL))) {
    if (!tile.piece) continue;
    const site = siteOf(brush, scene, road, tile);
    const { beneath, flat, standing } = ART[tile.piece];
    if (coat === 'standing') standing(site);
    else if (coat === 'flat') {
      clipped(brush, tileOutline(tile.at, road.pitch), () => beneath?.(site));
      flat?.(site);
    } else if (beneath) for (const side of SIDES.filter(site.runsOn)) paintBeyond(site, side, beneath);
  }
}
