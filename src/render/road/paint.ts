import { type Box, boxAround, boxesMeet, grow, type Polygon, sidesOf } from '../../geometry/polygon';
import { centreOf, HEXES, neighbourOf, tileId, tileOutline, tilesIn } from '../../road-tiles/lattice';
import { Road } from '../../road-tiles/road';
import { halfWidthOf, type Tile } from '../../road-tiles/tile';
import type { Feature } from '../../world/feature';
import type { Scene } from '../../world/scene';
import { hasTraffic } from '../../world/traffic';
import { outlineHazards, paintHazards, patchesOf } from '../hazards/paint';
import { paintBlended } from '../lands/blend';
import { isJoined } from '../lands/looks';
import { roomOnTiles } from '../lands/room';
import { paintLamps, type Street } from '../light/lamps';
import { brushUnder, type SkyPaint } from '../light/sky';
import { CHROME, translucent } from '../palette';
import { type Brush, brushFor, clipped, edge, type Line, paintWithin, stroke, trace } from '../terrain/brush';
import { paintGrid } from '../terrain/grid-lines';
import { paintedBox, paintObjects, paintSurfaces } from '../terrain/paint';
import { paintCarriageways } from './carriageways';
import { paintCliffs } from './cliffs';
import { paintHaze } from './haze';
import { joinedIn } from './joined';
import { isPaintedByPiece, paintPieces, pieceArt } from './piece-art';
import { paintRuins } from './ruins';
import { lineOn, type Neighbours, stretchesOf } from './stretches';

const BORDER = { paint: translucent(CHROME.text, 0.42), pixels: 2.5 };
const FRONTIER = { paint: translucent(CHROME.text, 0.2), pixels: 1.5 };
/** How far a tile's barriers and scenery may reach over its border, in cells. */
const OVERHANG = 4;
const DEFAULT_PITCH = 20;

/** The ground, cliffs, roads and decoration of some tiles, each land in its own look. */
export function paintLand(
  brush: Brush,
  scene: Scene,
  tiles: Tile[],
  pitch: number,
  neighbours: Neighbours,
  box: Box,
): void {
  const stretches = tiles.flatMap((tile) => stretchesOf(tile, pitch, neighbours));
  const room = roomOnTiles(tiles, pitch);
  paintBlended(brush, { ...scene.route, pitch }, box, (look) => {
    look.paintGround(brush, box, pitch);
    for (const tile of tiles) paintRuins(brush, tile, pitch, look.road);
    for (const tile of tiles) paintCliffs(brush, tile, pitch, look.cliff);
    paintCarriageways(brush, stretches, look.road, hasTraffic(scene.route));
    look.paintDecoration(brush, box, room);
  });
}

function featuresIn(scene: Scene, tiles: Tile[], box: Box): Feature[] {
  return tiles.flatMap(({ features }) =>
    features.filter((feature) => !isPaintedByPiece(feature) && boxesMeet(paintedBox(feature, scene), box)),
  );
}

const streetsOn = (tiles: Tile[], pitch: number): Street[] =>
  tiles
    .flatMap((tile) => stretchesOf(tile, pitch, () => undefined))
    .map((stretch) => ({
      line: lineOn(stretch, stretch.road.start, stretch.road.end, 0),
      width: 2 * halfWidthOf(stretch.road),
    }));

/** The sides of some tiles' outlines. A side that two of them share is given once, so that it is no brighter. */
function sidesAmong(outlines: Polygon[]): Line[] {
  const keyed = outlines
    .flatMap(sidesOf)
    .map(([from, to]): [string, Line] => [
      [from.x + to.x, from.y + to.y].map((sum) => Math.round(sum + 0.01)).join(),
      [from, to],
    ]);
  return [...new Map(keyed).values()];
}

/** Paints the part of a road that lies in `view`, whose top-left corner becomes the canvas's. */
export function paintRoad(
  context: CanvasRenderingContext2D,
  scene: Scene,
  road: Road,
  view: Box,
  pixelsPerCell: number,
  sky?: SkyPaint,
): void {
  const { pitch } = road;
  const brush = brushUnder(sky, brushFor(context, scene, view, pixelsPerCell));
  const neighbours: Neighbours = ({ at }, side) => road.tile(neighbourOf(at, side));
  const tiles = road.tilesIn(grow(view, OVERHANG));
  const outlines = tiles.map(({ at }) => tileOutline(at, pitch));
  const unplaced = tilesIn(grow(view, OVERHANG), pitch).filter((at) => !road.tile(at));
  const isInView = (outline: Polygon): boolean => boxesMeet(boxAround(outline), grow(view, 2 * brush.pixel));
  const hazy = unplaced.map((at) => tileOutline(at, pitch)).filter(isInView);
  const frontier = unplaced.filter((at) => HEXES.directions.some((_, side) => road.tile(neighbourOf(at, side))));
  const clipTo = (shapes: Polygon[]): void => {
    context.beginPath();
    for (const shape of shapes) trace(brush, shape);
    context.clip();
  };

  const paintUnlaid = (coarse: Brush, bare: Tile[], box: Box): void => {
    const features = featuresIn(scene, bare, box).filter((each) => !pieceArt.peek()?.standsInTheWay(road, each));
    paintLand(coarse, scene, bare, pitch, () => undefined, box);
    paintSurfaces(coarse, features, box);
    paintHazards(coarse, patchesOf(coarse, features, HEXES, true));
    paintObjects(coarse, [...joinedIn(scene, road, box), ...features.filter((each) => !isJoined(each))]);
    paintPieces(coarse, scene, road, 'beyond');
  };

  const paintTiles = (box: Box): void => {
    const features = featuresIn(scene, tiles, box);
    const patches = patchesOf(brush, features, HEXES, true);
    context.save();
    if (hazy.length > 0) clipTo(outlines);
    paintLand(brush, scene, tiles, pitch, neighbours, box);
    paintSurfaces(brush, features, box);
    paintPieces(brush, scene, road, 'flat');
    sky?.paintGround(brush, box);
    paintHazards(brush, patches);
    paintGrid(brush, HEXES, box);
    outlineHazards(brush, patches);
    // These run on under the haze, where they have been painted already.
    paintObjects(brush, joinedIn(scene, road, box));
    context.restore();
    stroke(brush, BORDER.paint, BORDER.pixels * brush.pixel, sidesAmong(outlines));
    paintPieces(brush, scene, road, 'standing');
    paintObjects(
      brush,
      features.filter((each) => !isJoined(each)),
    );
    paintLamps(brush, features, () => streetsOn(tiles, pitch));
  };

  paintWithin(brush, view, (box) => {
    if (hazy.length > 0) {
      paintHaze(brush, scene, road, unplaced, paintUnlaid, () => clipTo(hazy));
      const nextSides = sidesAmong(frontier.map((at) => tileOutline(at, pitch)));
      stroke(brush, FRONTIER.paint, FRONTIER.pixels * brush.pixel, nextSides);
    }
    if (tiles.length > 0) paintTiles(box);
    sky?.paintAir(brush, box);
  });
}

/** One tile alone, as it will look once it is laid, filling a square canvas. */
export function paintTilePicture(
  context: CanvasRenderingContext2D,
  scene: Scene,
  tile: Tile,
  sizePixels: number,
): void {
  const pitch = scene.route?.pitch ?? DEFAULT_PITCH;
  const outline = tileOutline(tile.at, pitch);
  const { top, bottom } = boxAround(outline);
  const pixelsPerCell = (sizePixels - BORDER.pixels) / (bottom - top);
  const view = grow(boxAround([centreOf(tile.at, pitch)]), sizePixels / pixelsPerCell / 2);
  const brush = brushFor(context, scene, view, pixelsPerCell);
  const features = featuresIn(scene, [tile], view);
  const alone = new Road(pitch, (id) => (id === tileId(tile.at) ? tile : undefined));
  paintWithin(brush, view, (box) => {
    clipped(brush, outline, () => {
      paintLand(brush, scene, [tile], pitch, () => undefined, box);
      paintSurfaces(brush, features, box);
      paintPieces(brush, scene, alone, 'flat');
      paintHazards(brush, patchesOf(brush, features, HEXES, true));
      paintPieces(brush, scene, alone, 'standing');
      paintObjects(brush, features);
      paintLamps(brush, tile.features, () => streetsOn([tile], pitch));
    });
    edge(brush, BORDER.paint, FRONTIER.pixels * brush.pixel, outline);
  });
}
